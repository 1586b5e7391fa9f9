<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { gameMode } from '../state/game-mode.svelte.ts';
  import type { PongGameState } from '../state/unified-game-state.ts';

  const { unifiedGameState, t }: { unifiedGameState: PongGameState; t: Translate } = $props();
  const mode = gameMode(() => unifiedGameState);
</script>

<div class="court">
  {#if mode.markedSeat !== undefined}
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

  .note,
  .call {
    left: 50%;
    padding: 0.5em;
    translate: -50% 0;
  }

  .note {
    bottom: 6%;
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--background) 70%, transparent);
  }

  .call {
    top: 20%;
    font-size: clamp(0.75rem, 3.4cqw, 4rem);
    text-shadow: 0 0 0.6em var(--primary);
  }
</style>
