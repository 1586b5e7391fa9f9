<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { games } from '../../games.ts';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { deleteAccount } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';
  import './account-form.css';
  import { confirmsName } from './confirms-name.ts';

  const { api, username }: { api: Api; username: string } = $props();
  const shell = getShell();
  const submission = new Submission();
  let asking = $state(false);
  let typed = $state('');
  const confirmed = $derived(confirmsName(typed, username));

  function cancel(): void {
    asking = false;
    typed = '';
    submission.clear();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const { router, session } = shell;
      await deleteAccount(api);
      router.replace({ screen: 'menu' });
      session.erase(games.map(({ manifest }) => manifest.id));
    });
  }
</script>

<TitledPanel title={t('account.delete.title')} tone="danger">
  <p>{t('account.delete.text')}</p>
  <div>
    <Button tone="danger" onclick={() => (asking = true)}>{t('account.delete.start')}</Button>
  </div>
</TitledPanel>

{#if asking}
  <Dialog title={t('account.delete.question')} tone="danger" onclose={cancel}>
    <form class="account-form" onsubmit={submit}>
      <p>{t('account.delete.text')}</p>
      <label for="confirm-name">{t('account.delete.label', { username })}</label>
      <input
        id="confirm-name"
        class="entry"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
      />
      <p role="alert">{submission.refusal ? tRefusal(submission.refusal) : ''}</p>
      <div class="actions">
        <Button tone="muted" onclick={cancel}>{t('common.cancel')}</Button>
        <Button type="submit" tone="danger" solid disabled={!confirmed}>
          {t('account.delete.confirm')}
        </Button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  [role='alert'] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
