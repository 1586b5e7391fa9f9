<script lang="ts">
  import Button from '../src/components/button.svelte';
  import Panel from '../src/components/panel.svelte';
  import PasswordField from '../src/components/password-field.svelte';
  import { Submission } from '../src/net/submission.svelte.ts';
  import type { AdminSession } from './admin-session.svelte.ts';
  import Fault from './parts/fault.svelte';
  import { t } from './text.ts';

  const { session }: { session: AdminSession } = $props();
  const submission = new Submission();
  let token = $state('');

  function signIn(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(() => session.signIn(token.trim()));
  }
</script>

<svelte:head>
  <title>{t('common.pageTitle', { title: t('admin.signIn.submit') })}</title>
</svelte:head>

<main>
  <h1 class="neon">{t('admin.title')}</h1>
  <Panel tone="primary">
    <form class="form" onsubmit={signIn} {@attach (form) => form.querySelector('input')?.focus()}>
      {#if session.expired}<p role="alert">{t('admin.signIn.expired')}</p>{/if}
      <PasswordField
        label={t('admin.signIn.token')}
        autocomplete="current-password"
        required
        bind:value={token}
      />
      <p class="muted">{t('admin.signIn.hint')}</p>
      {#if submission.refusal?.code === 'admin_token'}
        <p class="fault" role="alert">{t('admin.signIn.wrong')}</p>
      {:else}
        <Fault refusal={submission.refusal} />
      {/if}
      <Button type="submit" solid aria-disabled={submission.sending}>
        {t('admin.signIn.submit')}
      </Button>
    </form>
  </Panel>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.5rem;
    margin-top: 10vh;
  }

  h1 {
    font-size: min(1.75rem, 7vw);
    text-align: center;
  }
</style>
