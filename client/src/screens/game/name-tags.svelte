<script lang="ts">
  import type { SeatState } from '#shared/bridge/unified-game-state';
  import { t } from '../../locales/translate.svelte.ts';
  import type { SeatSpot } from '../../stage/babylon-stage.ts';

  const { seats, own }: { seats: readonly SeatState[]; own: number | undefined } = $props();

  // They move at every frame, which is too often to go through reactive state.
  const tags = $state<(HTMLElement | undefined)[]>([]);
  let placed: number[] = [];

  export function place(seat: number, spot: SeatSpot | undefined): void {
    if (!spot) return;
    tags[seat]?.style.setProperty('translate', `${spot.left}px ${spot.top}px`);
    placed.push(seat);
  }

  /** Call at the end of a frame. */
  export function hideOthers(): void {
    for (const [seat, tag] of tags.entries())
      tag?.toggleAttribute('hidden', !placed.includes(seat));
    placed = [];
  }
</script>

<div aria-hidden="true">
  {#each seats as { name }, seat (seat)}
    <bdi
      hidden
      class={{ own: seat === own }}
      style:--tone="var(--seat-{seat})"
      bind:this={tags[seat]}
    >
      {seat === own ? t('game.you') : name}
    </bdi>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  bdi {
    position: absolute;
    top: 0;
    left: 0;
    max-width: 9em;
    padding: 0 0.3em;
    overflow: hidden;
    border-radius: 0.3em;
    background: #000a;
    color: var(--tone);
    font-size: max(14px, 1.9cqh);
    font-weight: 700;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
    transform: translate(-50%, -170%);
  }
  .own {
    z-index: 1;
    background: var(--tone);
    color: var(--background);
  }
</style>
