<script lang="ts">
  import type { Translate } from 'arcadehub/kit';
  import { isGettingReady } from '../state/game-mode.svelte.ts';
  import type { GameState } from '../state/unified-game-state.ts';

  const { unifiedGameState, t }: { unifiedGameState: GameState; t: Translate } = $props();
</script>

{#if isGettingReady(unifiedGameState)}
  <p>{t('goal', { tiles: unifiedGameState.settings.tilesToWin })}</p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 6%;
    color: var(--text);
    text-align: center;
  }
</style>
