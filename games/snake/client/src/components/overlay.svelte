<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { rules } from '../../../rules/index.ts';
  import { modeOf } from '../state/game-mode.svelte.ts';
  import type { SnakeGameState } from '../state/unified-game-state.ts';
  import MiniMap from './mini-map.svelte';

  const { unifiedGameState, t }: { unifiedGameState: SnakeGameState; t: Translate } = $props();

  const mode = $derived(modeOf(unifiedGameState));
  const { view, seat, settings, tick } = $derived(unifiedGameState);
  const respawnTick = $derived(view.snakes[seat ?? -1]?.respawnTick);
</script>

<div class="notice" role="status">
  {#if mode === 'gettingReady'}
    <p>{t(`hints.${settings.variant}`)}</p>
  {:else if mode === 'out' && respawnTick !== undefined}
    <p>
      {t('comingIn', {
        seconds: Math.max(1, Math.ceil((respawnTick - tick) / rules.ticksPerSecond)),
      })}
    </p>
  {:else if mode === 'out'}
    <p>{t('youAreOut')}</p>
  {/if}
</div>
{#if settings.mode === 'party' && seat !== undefined}<MiniMap {view} own={seat} />{/if}

<style>
  .notice {
    position: absolute;
    inset: 0.5rem 0 auto;
    display: flex;
    justify-content: center;
  }

  p {
    margin: 0;
    padding: 0.3em 1em;
    border: 1px solid currentcolor;
    border-radius: 1em;
    background: rgb(0 0 0 / 80%);
    text-align: center;
  }
</style>
