<script lang="ts">
  import Button from '../components/button.svelte';
  import LoadingState from '../components/loading-state.svelte';
  import TitledPanel from '../components/titled-panel.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { Remote } from '../net/remote.svelte.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import ServerRow from './server-row.svelte';

  interface Props {
    desktop: Desktop;
    join: (origin: string) => Promise<string | undefined>;
  }

  const { desktop, join }: Props = $props();
  const found = new Remote(() => desktop.bridge.findServers());
</script>

<TitledPanel title={t('desktop.nearby.title')} tone="primary">
  {#snippet aside()}
    <div class="field-row">
      <Button
        tone="muted"
        aria-disabled={found.loading}
        onclick={() => {
          if (!found.loading) found.retry();
        }}
      >
        {t('desktop.nearby.again')}
      </Button>
    </div>
  {/snippet}
  {#if found.loading}
    <LoadingState message={t('desktop.nearby.looking')} />
  {:else if found.refusal}
    <p class="field-problem" role="alert">{t('desktop.nearby.failed')}</p>
  {:else if found.value?.length}
    <ul class="rows">
      {#each found.value as server (server)}
        <ServerRow {desktop} origin={server.url} name={server.name} {join} />
      {/each}
    </ul>
  {:else}
    <p class="muted" role="status">{t('desktop.nearby.none')}</p>
  {/if}
</TitledPanel>
