<script lang="ts">
  import { type PupilCards, cardsShape } from '#shared/protocol/classes';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import { getShell } from '../../shell.ts';
  import SwitchField from '../new-room/switch-field.svelte';
  import ConfirmButton from './confirm-button.svelte';
  import { type TabProps, ownClasses } from './followed-class.svelte.ts';
  import RegisterPanel from './register-panel.svelte';
  import SignInCard from './sign-in-card.svelte';

  const { followed, view }: TabProps = $props();
  const taught = new Remote(() => ownClasses(followed.api));
  const others = $derived(
    taught.value?.classes.filter(({ id, archived }) => id !== view.id && !archived) ?? [],
  );

  const origin = sharedOrigin(getShell());

  let ticked = $state<string[]>([]);
  let renaming = $state<string>();
  let renewed = $state.raw<PupilCards['pupils'][number]>();
  const everyone = $derived(view.pupils.map(({ username }) => username));
  const usernames = $derived(ticked.filter((name) => everyone.includes(name)));

  async function rename(newName: string): Promise<undefined> {
    await followed.change('/rename', { username: renaming, newName });
    renaming = undefined;
  }

  function renew(username: string): Promise<void> {
    return followed.submission.send(async () => {
      [renewed] = (await followed.call('POST', '/cards', cardsShape, { username })).pupils;
    });
  }
</script>

{#if view.pupils.length > 0}
  <TitledPanel title={t('classes.tabs.pupils')}>
    <ul class="rows">
      {#each view.pupils as { realName, username, muted } (username)}
        <li>
          <label class="about room-switch">
            <input type="checkbox" value={username} bind:group={ticked} />
            <span><b><bdi>{realName}</bdi></b><small><bdi>{username}</bdi></small></span>
          </label>
          <div class="field-row" role="group" aria-label={username}>
            <Button tone="muted" onclick={() => (renaming = username)}>
              {t('classes.pupils.rename')}
            </Button>
            <Button tone="muted" onclick={() => renew(username)}>
              {t('classes.pupils.newCard')}
            </Button>
            <Button
              tone={muted ? 'danger' : 'muted'}
              onclick={() => followed.act(muted ? '/unmute' : '/mute', { username })}
            >
              {t(muted ? 'classes.pupils.unmute' : 'classes.pupils.mute')}
            </Button>
          </div>
        </li>
      {/each}
    </ul>
    <div class="field-row">
      <SwitchField
        label={t('classes.pupils.all')}
        value={usernames.length === everyone.length}
        onchange={(on: boolean) => (ticked = on ? everyone : [])}
      />
      {#each others as { id: to, name } (to)}
        <Button
          tone="accent"
          disabled={usernames.length === 0}
          onclick={() => followed.act('/move', { usernames, to })}
        >
          {t('classes.pupils.move', { name })}
        </Button>
      {/each}
      <ConfirmButton
        label={t('classes.pupils.delete')}
        warning={t('classes.pupils.deleteWarning', { count: usernames.length })}
        disabled={usernames.length === 0}
        onconfirm={() => followed.act('/delete', { usernames })}
      />
    </div>
  </TitledPanel>
{/if}
<RegisterPanel {followed} />

{#if renaming}
  <Dialog title={renaming} onclose={() => (renaming = undefined)}>
    <p>{t('classes.pupils.renameHint')}</p>
    <QuickForm
      label={t('classes.pupils.newName')}
      action={t('classes.pupils.rename')}
      submit={rename}
    />
    <div class="actions">
      <Button tone="muted" onclick={() => (renaming = undefined)}>{t('common.cancel')}</Button>
    </div>
  </Dialog>
{:else if renewed}
  <Dialog title={t('classes.pupils.newCard')} onclose={() => (renewed = undefined)}>
    <SignInCard pupil={renewed} origin={origin.current} />
    <div class="actions">
      <Button onclick={() => (renewed = undefined)}>{t('lobby.close')}</Button>
    </div>
  </Dialog>
{/if}

<style>
  .rows {
    max-height: none;
  }
</style>
