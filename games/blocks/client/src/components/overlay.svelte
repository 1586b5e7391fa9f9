<script lang="ts">
  import type { OverlayProps } from '#shared/bridge/game-client';
  import { at } from '#shared/kit/at';
  import { HEIGHT, WIDTH } from '../../../rules/stack.ts';
  import type { BlocksEvent, BlocksInput, BlocksSettings } from '../../../rules/types.ts';
  import type { BlocksView } from '../../../rules/view.ts';
  import { gameMode } from '../state/game-mode.svelte.ts';
  import CallOut from './call-out.svelte';

  const {
    unifiedGameState,
    t,
    onEvent,
    reducedMotion,
  }: OverlayProps<BlocksSettings, BlocksView, BlocksInput, BlocksEvent> = $props();
  const mode = gameMode(() => unifiedGameState);
  const { width, height, placements } = $derived(mode.layout);
</script>

{#each placements as { x, y, scale, full }, seat (seat)}
  {const well = $derived(at(unifiedGameState.view.wells, seat))}
  {const own = $derived(seat === unifiedGameState.seat)}
  {const name = $derived(unifiedGameState.seats[seat]?.name)}
  <div
    class="well"
    style:--unit="{100 / width}cqw"
    style:--tone="var(--seat-{seat})"
    style:left="{50 + (100 * x) / width}%"
    style:bottom="{50 + (100 * y) / height}%"
    style:width="{(100 * WIDTH * scale) / width}%"
    style:height="{(100 * HEIGHT * scale) / height}%"
  >
    <p class="name" title={name}>{name}</p>
    {#if full}
      <p class="side hold" aria-hidden="true">{t('hold')}</p>
      <p class="side next" aria-hidden="true">{t('next')}</p>
      <dl class="side">
        <dt>{t('level')}</dt>
        <dd>{well.level}</dd>
        <dt>{t('lines')}</dt>
        <dd>{well.lines}</dd>
        {#if placements.length > 1}
          <dt>{t('sent')}</dt>
          <dd>{well.sent}</dd>
        {/if}
      </dl>
      <CallOut {seat} {t} {onEvent} {reducedMotion} spoken={own} />
    {/if}
    <div role={own ? 'status' : undefined}>
      {#if well.out}<p class={['out', { full }]}>{t('out')}</p>{/if}
    </div>
  </div>
{/each}

<style>
  .well {
    position: absolute;
    color: var(--text);
    font-size: max(0.62 * var(--unit), 9px);
    font-weight: 700;
    line-height: 1.2;
  }

  p,
  dl {
    position: absolute;
    margin: 0;
  }

  .name {
    top: calc(100% + 0.85 * var(--unit));
    right: 0;
    left: calc(0.8 * var(--unit));
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: 0 -50%;
  }

  .side {
    display: grid;
    justify-content: center;
    width: calc(3.2 * var(--unit));
    color: var(--muted);
    text-align: center;
  }

  .hold,
  dl {
    right: calc(100% + 0.8 * var(--unit));
  }

  .next {
    left: calc(100% + 0.4 * var(--unit));
  }

  dl {
    bottom: 0;
  }

  dt {
    margin-top: 1em;
  }

  dd {
    margin: 0.3em 0 0;
    color: var(--tone);
    font: 1.1em var(--font-arcade);
  }

  .out {
    top: 40%;
    inset-inline: 0;
    padding: 0.6em 0;
    background: var(--background);
    text-align: center;
    text-transform: uppercase;
  }

  .out.full {
    font: 1.5em var(--font-arcade);
  }
</style>
