<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { DECK_NAME_MAX } from '../../../../rules/calls.ts';
  import type { CardRegistry } from '../../../../rules/cards.ts';
  import { listCards } from '../../../../rules/deck.ts';
  import { PRESET_NAMES, type PresetName } from '../../../../rules/rules-config.ts';
  import { fitEnergy, rulesOf } from '../../lib/decks/deck-edits.ts';
  import type { Draft } from '../../lib/decks/draft.ts';

  interface Props {
    draft: Draft;
    cards: CardRegistry;
    /** How many cards the rules ask for. */
    size: number;
    t: Translate;
    onchange: (changes: Partial<Draft>) => void;
  }

  const { draft, cards, size, t, onchange }: Props = $props();
  const id = $props.id();
  const total = $derived(listCards(draft.deck.cards).length);

  function choosePreset(preset: PresetName): void {
    onchange({ preset, deck: fitEnergy(draft.deck, rulesOf(preset), cards) });
  }
</script>

<div class="deck-row">
  <div class="deck-field name">
    <label for="{id}-name">{t('decks.name')}</label>
    <input
      id="{id}-name"
      autocomplete="off"
      maxlength={DECK_NAME_MAX}
      placeholder={t('decks.unnamed')}
      bind:value={() => draft.name, (name: string) => onchange({ name })}
    />
  </div>
  <div class="deck-field rules">
    <label for="{id}-rules">{t('decks.rules')}</label>
    <select id="{id}-rules" bind:value={() => draft.preset, choosePreset}>
      {#each PRESET_NAMES as preset (preset)}
        <option value={preset}>{t(`presets.${preset}`)}</option>
      {/each}
    </select>
  </div>
</div>
<div class={['size', { full: total === size, over: total > size }]}>
  <h2>{t('decks.size', { total, size })}</h2>
  <span class="bar"><span style:scale="{Math.min(1, total / size)} 1"></span></span>
</div>

<style>
  .name {
    flex: 3 1 8rem;
  }

  .rules {
    flex: 2 1 7rem;
  }

  .size {
    display: grid;
    gap: 0.35rem;
    color: var(--secondary);
  }

  .full {
    color: var(--primary);
  }

  .over {
    color: var(--danger);
  }

  h2 {
    font-size: max(var(--least-text), 0.75rem);
  }

  .bar {
    display: grid;
    height: 0.375rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .bar span {
    background: currentColor;
    transform-origin: left;
    transition: scale var(--hover);
  }
</style>
