<script lang="ts">
  import type UPlot from 'uplot';
  import { currentLanguage } from '../../src/locales/translate.svelte.ts';
  import { t } from '../text.ts';
  import { createPlot } from './plot.ts';
  import type { Series } from './samples.ts';

  const { name, series, digits }: { name: string; series: Series; digits: number } = $props();
  let plot = $state.raw<UPlot>();
  let width = $state(0);
  let height = $state(0);

  const known = $derived(series[1].filter((value) => value !== null));
  const format = (value: number | null | undefined): string =>
    value?.toLocaleString(currentLanguage(), { maximumFractionDigits: digits }) ?? '–';
  const range = $derived(
    t('admin.overview.range', { min: format(Math.min(...known)), max: format(Math.max(...known)) }),
  );

  function draw(box: HTMLElement): () => void {
    const made = createPlot(box, currentLanguage(), digits === 0);
    plot = made;
    return () => {
      made.destroy();
    };
  }

  $effect(() => plot?.setData(series));
  $effect(() => {
    if (width > 0) plot?.setSize({ width, height });
  });
</script>

<figure class="card">
  <figcaption>
    <span>{t(`admin.overview.charts.${name}`)}</span>
    <b>{format(series[1].at(-1))}</b>
  </figcaption>
  <div
    role="img"
    aria-label={known.length > 0 ? range : t('common.loading')}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach draw}
  ></div>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    margin: 0;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
  }

  b {
    color: var(--edge);
    font: 1rem / 1.5 var(--font-arcade);
  }

  div {
    height: 8.5rem;
    overflow: hidden;
    font-size: 0.75rem;
  }
</style>
