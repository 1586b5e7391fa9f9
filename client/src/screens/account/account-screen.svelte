<script lang="ts">
  import ErrorState from '../../components/error-state.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { ownProfile } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';
  import BioForm from './bio-form.svelte';
  import BotsPanel from './bots-panel.svelte';
  import DeletePanel from './delete-panel.svelte';
  import ExportPanel from './export-panel.svelte';
  import PasswordForm from './password-form.svelte';

  const shell = getShell();
  const { api } = serverOf(shell);
  // The call reads the token, so it is made again after a password change in any tab.
  const me = new Remote(() => ownProfile(api));
  const username = $derived(shell.session.account?.username ?? '');
</script>

<Page title={t('account.title')} back={{ screen: 'profile', username }}>
  {#if me.refusal}<ErrorState refusal={me.refusal} onretry={me.retry} />{/if}
  {#if me.value}
    {#key me.value.id}
      <div class="panels">
        {#if !shell.ownClass}<PasswordForm
            {api}
            username={me.value.username}
            hasPassword={me.value.hasPassword}
          />{/if}
        <BioForm {api} saved={me.value.bio} />

        <ExportPanel {api} />
        {#if !shell.ownClass}<DeletePanel
            {api}
            username={me.value.username}
            hasPassword={me.value.hasPassword}
          />{/if}
        <div class="wide"><BotsPanel {api} address={shell.serverUrl} /></div>
      </div>
    {/key}
  {:else if me.loading}
    <LoadingState />
  {/if}
</Page>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1.5rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
