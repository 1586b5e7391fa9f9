<script lang="ts">
  import LinkButton from '../components/link-button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import { shortAddress } from './typed-address.ts';

  const { desktop }: { desktop: Desktop } = $props();
  const { serverUrl, hosting } = $derived(desktop);
</script>

<div class="actions">
  <LinkButton to={{ screen: 'server' }} tone="accent">
    {#if !serverUrl}
      {t('desktop.choose')}
    {:else if desktop.isHosted(serverUrl)}
      {t('desktop.serverHere')}
    {:else}
      {t('desktop.serverIs', { address: shortAddress(serverUrl) })}
    {/if}
  </LinkButton>
  {#if hosting}
    <LinkButton to={{ screen: 'host' }} tone="secondary">{t('desktop.hosting.title')}</LinkButton>
  {/if}
</div>

<style>
  div {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    margin-top: 1.5rem;
  }
</style>
