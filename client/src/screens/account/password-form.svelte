<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import PasswordField from '../../components/password-field.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { accountOf, savePassword } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';
  import './account-form.css';
  import SubmitRow from './submit-row.svelte';

  const { api, username, hasPassword }: { api: Api; username: string; hasPassword: boolean } =
    $props();
  const { session } = getShell();
  const submission = new Submission();
  let current = $state('');
  let password = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const currentPassword = hasPassword ? current : undefined;
      session.signIn(accountOf(await savePassword(api, { password, currentPassword })));
      current = password = '';
    });
  }
</script>

<TitledPanel title={t('account.password.title')} tone="secondary">
  <form class="account-form" onsubmit={submit}>
    <p>{t(hasPassword ? 'account.password.some' : 'account.password.none')}</p>
    <!-- Tells a password manager whose password this is. -->
    <input autocomplete="username" value={username} readonly hidden />
    {#if hasPassword}
      <PasswordField
        label={t('account.password.current')}
        autocomplete="current-password"
        required
        bind:value={current}
      />
    {/if}
    <PasswordField
      label={t('account.password.new')}
      autocomplete="new-password"
      aria-describedby="password-hint"
      bind:value={password}
    />
    <p id="password-hint" class="hint">{t('account.password.hint', { min: LIMITS.passwordMin })}</p>
    <SubmitRow
      {submission}
      label={t(hasPassword ? 'account.password.change' : 'account.password.set')}
      done={t('account.password.saved')}
    />
  </form>
</TitledPanel>
