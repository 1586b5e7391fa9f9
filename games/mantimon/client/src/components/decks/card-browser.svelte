<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
  import type { Deck } from '../../../../rules/deck.ts';
  import { ENERGY_TYPES, type EnergyType } from '../../../../rules/enums.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import { ENERGY_COLOURS } from '../../lib/art/palette.ts';
  import { KINDS, searchCards, type CardFilter } from '../../lib/decks/card-search.ts';
  import { copiesIn, copyLimit, withCopies } from '../../lib/decks/deck-edits.ts';
  import { describeCard, energyName, nameOf } from '../../lib/text/card-text.ts';
  import CardFace from '../card/card-face.svelte';
  import EnergyPip from '../card/energy-pip.svelte';
  import CopyStepper from './copy-stepper.svelte';

  interface Props {
    cards: CardRegistry;
    deck: Deck;
    rules: RulesConfig;
    t: Translate;
    onchange: (deck: Deck) => void;
    onzoom: (card: CardDefinition) => void;
  }

  /** Cards drawn at a time, so that a slow phone answers each key at once. */
  const BATCH = 24;
  const NO_FILTER: CardFilter = { words: '', kind: 'any', types: [] };

  const { cards, deck, rules, t, onchange, onzoom }: Props = $props();
  const id = $props.id();

  let filter = $state({ ...NO_FILTER });
  const texts = $derived(
    new Map(Object.values(cards).map((card) => [card.id, describeCard(card, cards, t)])),
  );
  const found = $derived(searchCards(cards, filter, (card) => texts.get(card.id) ?? ''));
  let shown = $derived(Math.min(BATCH, found.length));

  function toggle(type: EnergyType): void {
    const { types } = filter;
    filter.types = types.includes(type) ? types.filter((on) => on !== type) : [...types, type];
  }
</script>

<section aria-label={t('decks.allCards')}>
  <div class="deck-row">
    <div class="deck-field words">
      <label for="{id}-words">{t('decks.search')}</label>
      <input id="{id}-words" type="search" autocomplete="off" bind:value={filter.words} />
    </div>
    <div class="deck-field kind">
      <label for="{id}-kind">{t('decks.kind')}</label>
      <select id="{id}-kind" bind:value={filter.kind}>
        {#each ['any', ...KINDS] as kind (kind)}
          <option value={kind}>{t(`decks.kinds.${kind}`)}</option>
        {/each}
      </select>
    </div>
  </div>
  <div class="deck-row types" role="group" aria-label={t('decks.types')}>
    {#each ENERGY_TYPES as type (type)}
      <button
        type="button"
        title={energyName(type, t)}
        aria-pressed={filter.types.includes(type)}
        style:--tint={ENERGY_COLOURS[type]}
        onclick={() => toggle(type)}
      >
        <EnergyPip {type} label={energyName(type, t)} />
      </button>
    {/each}
    <p class="muted" role="status">{t('decks.found', { count: found.length })}</p>
  </div>
  <ul>
    {#each found.slice(0, shown) as card (card.id)}
      {const count = $derived(copiesIn(deck, card, rules))}
      <li class={{ held: count > 0 }}>
        <button type="button" class="face" aria-haspopup="dialog" onclick={() => onzoom(card)}>
          <CardFace {card} {cards} {t} size="small" />
        </button>
        <CopyStepper
          name={nameOf(card.name, t)}
          {count}
          most={copyLimit(card, rules)}
          {t}
          onchange={(copies: number) => onchange(withCopies(deck, card, copies, rules))}
        />
      </li>
    {/each}
  </ul>
  {#if found.length === 0}
    <button type="button" class="deck-button" onclick={() => (filter = { ...NO_FILTER })}>
      {t('decks.clearFilters')}
    </button>
  {:else if shown < found.length}
    <button type="button" class="deck-button" onclick={() => (shown += BATCH)}>
      {t('decks.more')}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  section > button {
    justify-self: center;
  }

  .words {
    flex: 3 1 9rem;
  }

  .kind {
    flex: 1 1 9rem;
  }

  .types {
    --pip-size: 1.6rem;
    gap: 0.125rem;
  }

  .types button {
    display: flex;
    padding: 0.125rem;
    border: 0.125rem solid transparent;
    border-radius: 50%;
    background: none;
    cursor: pointer;
  }

  .types [aria-pressed='true'] {
    border-color: var(--text);
    box-shadow: 0 0 0.75rem var(--tint);
  }

  .types:has([aria-pressed='true']) [aria-pressed='false'] {
    opacity: 0.5;
  }

  .types p {
    margin-inline-start: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 1rem 0.75rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    gap: 0.4rem;
  }

  .face {
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    cursor: zoom-in;
    transition: translate var(--hover);
  }

  .face:hover {
    translate: 0 -0.25rem;
  }

  .held .face {
    box-shadow: 0 0 1rem color-mix(in srgb, var(--secondary) 70%, transparent);
  }
</style>
