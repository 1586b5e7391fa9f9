<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { gameMode } from '../state/game-mode.svelte.ts';
  import type { PongGameState } from '../state/unified-game-state.ts';

  const { unifiedGameState, t }: { unifiedGameState: PongGameState; t: Translate } = $props();
  const mode = gameMode(() => unifiedGameState);
</script>

<div class="court">
  {#if mode.markedSeat !== undefined}
    <p class={['you', { right: mode.markedSeat === 1 }]}>{t('you')}</p>
    <p class="note">{t('firstTo', { points: unifiedGameState.settings.pointsToWin })}</p>
  {:else if mode.rally !== undefined}
    <p class="note">{t('rally', { hits: mode.rally })}</p>
  {/if}
  <div role="status">
    {#if mode.matchPoint}<p class="call">{t('matchPoint')}</p>{/if}
  </div>
</div>

<style>
  .court {
    position: absolute;
    inset: 0;
    container-type: size;
    font-family: var(--font-arcade);
    color: var(--text);
  }

  p {
    position: absolute;
    margin: 0;
    font-size: clamp(0.5rem, 1.6cqw, 2rem);
    text-transform: uppercase;
    white-space: nowrap;
  }

  .you {
    /* The camera leans, so the court's middle is a little above the picture's. */
    top: 48.5%;
    left: 8%;
    padding: 0.7em 0.8em 0.6em 1.6em;
    translate: 0 -50%;
    color: var(--background);
    background: var(--text);
    clip-path: polygon(0 50%, 1.1em 0, 100% 0, 100% 100%, 1.1em 100%);
    animation: nudge 500ms ease-in-out infinite alternate;
  }

  .you.right {
    right: 8%;
    left: auto;
    padding-inline: 0.8em 1.6em;
    clip-path: polygon(100% 50%, calc(100% - 1.1em) 0, 0 0, 0 100%, calc(100% - 1.1em) 100%);
  }

  .note,
  .call {
    left: 50%;
    padding: 0.5em;
    translate: -50% 0;
  }

  .note {
    top: 6%;
    opacity: 0.75;
  }

  .call {
    top: 20%;
    font-size: clamp(0.75rem, 3.4cqw, 4rem);
    text-shadow: 0 0 0.6em var(--primary);
  }

  @keyframes nudge {
    to {
      margin-inline: 0.6em;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .you {
      animation: none;
    }
  }
</style>
