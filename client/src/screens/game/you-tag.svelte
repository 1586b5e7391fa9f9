<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import type { SeatSpot } from '../../stage/babylon-stage.ts';

  const { seat, spot }: { seat: number; spot: SeatSpot } = $props();
</script>

<div style:left="{spot.left}px" style:top="{spot.top}px" style:--tone="var(--seat-{seat})">
  <p class={spot.side} aria-hidden="true">{t('game.you')}</p>
</div>

<style>
  div {
    position: absolute;
    pointer-events: none;
  }

  /* --x and --y point from the thing to its tag. */
  p {
    --x: 0;
    --y: 0;
    position: absolute;
    padding: 0.65em 0.7em 0.5em 0.8em;
    border-radius: 0.35em;
    background: var(--tone);
    color: var(--background);
    font: clamp(0.5rem, 2cqmin, 1.25rem) / 1 var(--font-arcade);
    text-transform: uppercase;
    white-space: nowrap;
    translate: calc(-50% + var(--x) * (50% + 2em)) calc(-50% + var(--y) * (50% + 2em));
    animation: nudge 450ms ease-in-out infinite alternate;
  }

  p::before {
    position: absolute;
    top: calc(50% - var(--y) * 50%);
    left: calc(50% - var(--x) * 50%);
    width: 0.7em;
    height: 0.7em;
    background: inherit;
    content: '';
    translate: -50% -50%;
    rotate: 45deg;
  }

  .left {
    --x: -1;
  }

  .right {
    --x: 1;
  }

  .above {
    --y: -1;
  }

  .below {
    --y: 1;
  }

  @keyframes nudge {
    to {
      transform: translate(calc(var(--x) * 0.5em), calc(var(--y) * 0.5em));
    }
  }
</style>
