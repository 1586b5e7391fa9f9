<script lang="ts">
  import { at } from '#shared/kit/at';
  import type { RatingHistory } from '#shared/protocol/players';
  import { t } from '../../locales/translate.svelte.ts';
  import { formatDay, isWholeDay } from './dates.ts';
  import { plotRatings } from './rating-plot.ts';

  const { history }: { history: RatingHistory } = $props();
  const id = $props.id();
  const { points, grid, summary } = $derived(plotRatings(history));
  const byDay = $derived(history.points.every((point) => isWholeDay(point.at)));
  const line = $derived(points.map(({ x, y }) => [x, y].join()).join(' '));

  /** Where the pointer is, from 0 at the left to 1. */
  let along = $state(1);
  const marked = $derived(at(points, Math.round(along * (points.length - 1))));

  function track(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    along = Math.min(1, Math.max(0, (event.clientX - left) / width));
  }
</script>

<p class="reading">
  <b>{marked.elo}</b>
  {marked.at ? formatDay(marked.at) : t('profile.rating.start')}
</p>
<div
  class="chart"
  role="img"
  aria-labelledby="{id}-summary"
  onpointerdown={track}
  onpointermove={track}
  onpointerleave={() => (along = 1)}
>
  {#each grid as { y, elo } (elo)}<div class="rule" style:top="{y}%"><span>{elo}</span></div>{/each}
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <linearGradient id="{id}-fade" x2="0" y2="1">
      <stop stop-color="currentColor" stop-opacity="0.3" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0" />
    </linearGradient>
    <polygon points="0,100 {line} 100,100" fill="url(#{id}-fade)" />
    <polyline points={line} />
  </svg>
  <div class="dot" style:left="{marked.x}%" style:top="{marked.y}%"></div>
</div>
<p id="{id}-summary" class="muted">
  {t(byDay ? 'profile.rating.byDay' : 'profile.rating.summary', summary)}
</p>

<style>
  .chart {
    position: relative;
    height: 11rem;
    margin: 0.75rem 0.5rem 0.5rem 2.75rem;
    font-size: max(var(--least-text), 0.8125rem);
    touch-action: pan-y;
  }

  .chart > * {
    position: absolute;
  }

  .rule {
    inset-inline: 0;
    border-top: 0.0625rem dashed var(--line);
  }

  .rule span {
    position: absolute;
    right: calc(100% + 0.5rem);
    color: var(--muted);
    translate: 0 -50%;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--primary);
    filter: drop-shadow(0 0 0.375rem color-mix(in srgb, currentColor 60%, transparent));
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 0.1875rem;
    vector-effect: non-scaling-stroke;
  }

  .dot {
    width: 0.75rem;
    height: 0.75rem;
    background: var(--secondary);
    box-shadow: 0 0 0.75rem var(--secondary);
    translate: -50% -50%;
  }

  .reading {
    font-size: 0.875rem;
    text-align: end;
  }

  b {
    color: var(--secondary);
  }
</style>
