<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import type { ReplayPlayer } from '../../replay/replay-player.ts';
  import SeatMark from '../game/seat-mark.svelte';
  import { markText, timeText } from './replay-text.ts';

  /** Marks closer than one such part of the bar would hide each other, so the last is shown. */
  const PLACES = 200;

  const { player, tick }: { player: ReplayPlayer; tick: number } = $props();

  const ticks = $derived(player.length);
  const now = $derived(timeText(player, tick));
  const length = $derived(timeText(player, ticks));
  const shareOf = (at: number): number => (ticks === 0 ? 1 : at / ticks);
  const marks = $derived(
    new Map(player.marks.map((mark) => [Math.round(shareOf(mark.tick) * PLACES), mark])),
  );
</script>

<div class="seek">
  <span class="time">{now}</span>
  <div class="bar">
    <!-- For the pointer. The keyboard has the buttons for the previous and the next. -->
    <div class="marks" aria-hidden="true">
      {#each marks as [place, mark] (place)}
        <span
          role="presentation"
          title={markText(player, mark)}
          style:left="{shareOf(mark.tick) * 100}%"
          onpointerdown={() => {
            player.seek(mark.tick);
          }}
        >
          {#if mark.seat === undefined}
            <svg viewBox="0 0 16 16"><path d="M10 0 2 9.5h5L6 16l8-9.5H9z" /></svg>
          {:else}
            <SeatMark seat={mark.seat} />
          {/if}
        </span>
      {/each}
    </div>
    <input
      type="range"
      min="0"
      max={ticks}
      value={tick}
      aria-label={t('replay.position')}
      aria-valuetext={t('replay.positionOf', { now, length })}
      style:--share={shareOf(tick)}
      oninput={({ currentTarget }) => {
        player.seek(currentTarget.valueAsNumber);
      }}
    />
  </div>
  <span class="time muted">{length}</span>
</div>

<style>
  .seek {
    --thumb: 1rem;
    display: flex;
    align-items: end;
    gap: 0.75rem;
    margin-bottom: 0.375rem;
  }

  .time {
    font: max(var(--least-text), 0.75rem) / 1.5rem var(--font-arcade);
  }

  .bar {
    flex: 1;
    min-width: 0;
  }

  .marks {
    position: relative;
    height: 1rem;
    margin-inline: calc(var(--thumb) / 2);
  }

  .marks span {
    position: absolute;
    bottom: -0.125rem;
    display: flex;
    translate: -50%;
    scale: 0.8;
    cursor: pointer;
  }

  svg {
    width: 1em;
    height: 1em;
    fill: var(--text);
  }

  input {
    --played: calc(var(--thumb) / 2 + var(--share) * (100% - var(--thumb)));
    display: block;
    width: 100%;
    height: 1.5rem;
    margin: 0;
    appearance: none;
    background: linear-gradient(to right, var(--accent) var(--played), var(--line) 0) center / 100%
      0.375rem no-repeat;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 50%;
    appearance: none;
    background: var(--text);
    box-shadow: 0 0 0.6rem var(--accent);
  }

  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 50%;
    background: var(--text);
    box-shadow: 0 0 0.6rem var(--accent);
  }
</style>
