<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../components/button.svelte';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  interface Props {
    gameId: string;
    refusal: Refusal;
    /** The choice has been given up for the game's default. */
    ondefault?: () => void;
  }

  const { gameId, refusal, ondefault }: Props = $props();
  const { loadouts } = getShell();
</script>

<div>
  <p role="alert">
    {t('loadout.unfit', { label: loadouts.of(gameId)?.label ?? '' })}
    {tRefusal(refusal, gameId)}
  </p>
  <Button
    tone="secondary"
    onclick={() => {
      loadouts.choose(gameId, undefined);
      ondefault?.();
    }}
  >
    {t('loadout.useDefault')}
  </Button>
</div>

<style>
  div {
    --button-height: 2.5rem;
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
  }

  p {
    flex: 1 1 18rem;
    color: var(--danger);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
