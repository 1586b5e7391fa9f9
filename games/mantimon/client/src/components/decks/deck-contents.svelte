<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { energyCardId, type CardDefinition, type CardRegistry } from '../../../../rules/cards.ts';
  import { listEnergy, type Deck } from '../../../../rules/deck.ts';
  import { CARD_TYPES, ENERGY_TYPES } from '../../../../rules/enums.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import { colourOf } from '../../lib/art/palette.ts';
  import { copiesIn, copyLimit, withCopies, withoutCard } from '../../lib/decks/deck-edits.ts';
  import { nameOf } from '../../lib/text/card-text.ts';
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

  const { cards, deck, rules, t, onchange, onzoom }: Props = $props();

  const held = $derived(Object.values(cards).filter((card) => copiesIn(deck, card, rules) > 0));
  const unknown = $derived(Object.keys(deck.cards).filter((id) => !Object.hasOwn(cards, id)));
  const energyCards = $derived(ENERGY_TYPES.flatMap((type) => cards[energyCardId(type)] ?? []));
  const energyWanted = $derived(
    rules.energy.source === 'deck' ? rules.energy.deckSize - listEnergy(deck).length : 0,
  );

  function heading(type: CardDefinition['type'], group: CardDefinition[]): string {
    const total = group.reduce((sum, card) => sum + copiesIn(deck, card, rules), 0);
    if (type !== 'energy') return t(`decks.groups.${type}`, { total });
    return t(`decks.energy.${rules.energy.source}`, { total, size: rules.energy.deckSize });
  }

  function addEnergy(card: CardDefinition): void {
    const count = copiesIn(deck, card, rules) + Math.max(1, energyWanted);
    onchange(withCopies(deck, card, count, rules));
  }
</script>

{#each CARD_TYPES as type (type)}
  {const group = $derived(held.filter((card) => card.type === type))}
  <div>
    <h3>{heading(type, group)}</h3>
    <ul>
      {#each group as card (card.id)}
        {const name = $derived(nameOf(card.name, t))}
        <li style:--tint={colourOf(card)}>
          <button type="button" class="name" aria-haspopup="dialog" onclick={() => onzoom(card)}>
            {#if card.type !== 'trainer'}<EnergyPip type={card.energyType} />{/if}
            {name}
          </button>
          <CopyStepper
            {name}
            count={copiesIn(deck, card, rules)}
            most={copyLimit(card, rules)}
            {t}
            onchange={(count: number) => onchange(withCopies(deck, card, count, rules))}
          />
        </li>
      {/each}
    </ul>
  </div>
{/each}
<div class="energy">
  <p class="muted">
    {energyWanted > 0 ? t('decks.fillEnergy') : t('decks.addEnergy')}
  </p>
  {#each energyCards as card (card.id)}
    {const name = $derived(nameOf(card.name, t))}
    {const label = $derived(
      energyWanted > 0 ? t('decks.fillWith', { name }) : t('decks.oneMore', { name }),
    )}
    {#if card.type === 'energy'}
      <button type="button" title={label} onclick={() => addEnergy(card)}>
        <EnergyPip type={card.energyType} {label} />
      </button>
    {/if}
  {/each}
</div>
{#each unknown as id (id)}
  <button type="button" class="deck-button risky" onclick={() => onchange(withoutCard(deck, id))}>
    {t('decks.removeUnknown', { name: id })}
  </button>
{/each}

<style>
  h3 {
    margin-bottom: 0.25rem;
    font: 700 max(var(--least-text), 0.875rem) var(--font-text);
  }

  ul {
    --step-width: 2rem;
    --step-height: 1.75rem;
    display: grid;
    gap: 0.125rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    border-inline-start: 0.1875rem solid var(--tint);
    border-radius: 0.25rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--tint) 18%, transparent), #0000 70%);
  }

  .name,
  .energy button {
    border: 0;
    background: none;
    color: inherit;
    cursor: pointer;
  }

  .name {
    flex: 1;
    min-width: 0;
    padding: 0 0.4rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .energy {
    --pip-size: 1.6rem;
    display: flex;
    flex-wrap: wrap;
  }

  .energy p {
    width: 100%;
    font-size: 0.875rem;
  }

  .energy button {
    padding: 0.2rem;
  }
</style>
