<script lang="ts">
  import Loaded from '../parts/loaded.svelte';
  import { t } from '../text.ts';
  import Chart from './chart.svelte';
  import Health from './health.svelte';
  import type { History } from './history.svelte.ts';
  import { READINGS, seriesOf } from './samples.ts';

  const CHARTS = [
    { name: 'matches', tone: 'primary', digits: 0 },
    { name: 'online', tone: 'primary', digits: 0 },
    { name: 'tick', tone: 'secondary', digits: 2 },
    { name: 'latency', tone: 'secondary', digits: 0 },
    { name: 'packets', tone: 'accent', digits: 0 },
    { name: 'memory', tone: 'accent', digits: 0 },
    { name: 'cpu', tone: 'accent', digits: 1 },
  ] as const;

  const { history, highContrast }: { history: History; highContrast: boolean } = $props();
</script>

<Loaded from={history.latest}>
  <div class="charts">
    <Health />
    <!-- A canvas keeps the colours that it was given. -->
    {#key highContrast}
      {#each CHARTS as { name, tone, digits } (name)}
        <div style:--edge="var(--{tone})">
          <Chart {name} {digits} series={seriesOf(history.samples, READINGS[name])} />
        </div>
      {/each}
    {/key}
  </div>
  <p class="muted">{t('admin.overview.hint')}</p>
</Loaded>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
  }

  .charts > div {
    display: contents;
  }
</style>
