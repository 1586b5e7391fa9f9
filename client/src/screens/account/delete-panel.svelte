<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import PasswordField from '../../components/password-field.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { listGames } from '../../catalogue/games.svelte.ts';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { deleteAccount } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';
  import { confirmsName } from './confirms-name.ts';
  import './account-form.css';

  const { api, username, hasPassword }: { api: Api; username: string; hasPassword: boolean } =
    $props();
  const shell = getShell();
  const submission = new Submission();
  let asking = $state(false);
  let typed = $state('');
  let password = $state('');
  const confirmed = $derived(confirmsName(typed, username));

  function cancel(): void {
    asking = false;
    typed = password = '';
    submission.clear();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const { router, session } = shell;
      await deleteAccount(api, password);
      router.replace({ screen: 'menu' });
      session.erase(listGames().map(({ manifest }) => manifest.id));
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
      {#if hasPassword}<PasswordField
          label={t('name.password')}
          autocomplete="current-password"
          required
          bind:value={password}
        />{/if}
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
