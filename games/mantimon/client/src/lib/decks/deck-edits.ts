import { energyCardId, type CardDefinition, type CardRegistry } from '../../../../rules/cards.ts';
import { deckProblems, listCards, listEnergy, type Deck } from '../../../../rules/deck.ts';
import { ENERGY_TYPES } from '../../../../rules/enums.ts';
import { PRESET_NAMES, type PresetName, type RulesConfig } from '../../../../rules/rules-config.ts';
import { settingsShape } from '../../../../rules/settings.ts';

/** Of one card, the most that `deckShape` takes. */
export const MAX_COPIES = 100;
export const EMPTY_DECK: Deck = { cards: {}, energy: {} };

export function rulesOf(preset: PresetName): RulesConfig {
  return settingsShape.parse({ preset });
}

function withCount(
  counts: Readonly<Record<string, number>>,
  key: string,
  count: number,
): Record<string, number> {
  const entries = Object.entries({ ...counts, [key]: Math.min(count, MAX_COPIES) });
  return Object.fromEntries(entries.filter(([, copies]) => copies > 0));
}

export function copiesIn(deck: Deck, card: CardDefinition, { energy }: RulesConfig): number {
  if (card.type === 'energy' && energy.source !== 'cards') return deck.energy[card.energyType] ?? 0;
  return Object.hasOwn(deck.cards, card.id) ? (deck.cards[card.id] ?? 0) : 0;
}

export function copyLimit(card: CardDefinition, rules: RulesConfig): number {
  return card.type === 'energy' ? MAX_COPIES : rules.deck.copies;
}

/** Energy goes to the energy deck, unless these rules shuffle it in with the rest. */
export function withCopies(
  deck: Deck,
  card: CardDefinition,
  count: number,
  { energy }: RulesConfig,
): Deck {
  return card.type === 'energy' && energy.source !== 'cards'
    ? { ...deck, energy: withCount(deck.energy, card.energyType, count) }
    : { ...deck, cards: withCount(deck.cards, card.id, count) };
}

export function withoutCard(deck: Deck, id: string): Deck {
  return { ...deck, cards: withCount(deck.cards, id, 0) };
}

/** Moves all energy to where these rules keep it. Going back to the other rules undoes it. */
export function fitEnergy(deck: Deck, rules: RulesConfig, cards: CardRegistry): Deck {
  let fitted: Deck = { ...deck, energy: {} };
  for (const type of ENERGY_TYPES) {
    const card = cards[energyCardId(type)];
    if (!card) continue;
    const count = (deck.energy[type] ?? 0) + (deck.cards[card.id] ?? 0);
    fitted = withCopies(withoutCard(fitted, card.id), card, count, rules);
  }
  return fitted;
}

/** The preset that a deck is legal under, or else the one that it is nearest to in size. */
export function presetFor(deck: Deck, cards: CardRegistry): PresetName {
  const size = listCards(deck.cards).length;
  const miss = (preset: PresetName): number => {
    const rules = rulesOf(preset);
    if (deckProblems(deck, rules, cards).length === 0) return -1;
    return Math.abs(rules.deck.size - size);
  };
  return PRESET_NAMES.reduce((best, preset) => (miss(preset) < miss(best) ? preset : best));
}

export function sameDeck(a: Deck, b: Deck): boolean {
  const spell = (deck: Deck): string => [...listCards(deck.cards), '', ...listEnergy(deck)].join();
  return spell(a) === spell(b);
}

/** Legal, but never playable: the deck lacks what they evolve from. */
export function strandedEvolutions(
  deck: Deck,
  cards: CardRegistry,
): { card: CardDefinition; needs: CardDefinition }[] {
  return Object.keys(deck.cards).flatMap((id) => {
    const card = cards[id];
    if (card?.type !== 'creature' || card.evolvesFrom === undefined) return [];
    const needs = cards[card.evolvesFrom];
    return needs && !Object.hasOwn(deck.cards, needs.id) ? [{ card, needs }] : [];
  });
}

/** Energy types that the deck's attacks ask for and that it does not bring. */
export function missingEnergy(deck: Deck, cards: CardRegistry): (typeof ENERGY_TYPES)[number][] {
  const asked = new Set(
    Object.keys(deck.cards).flatMap((id) => {
      const card = cards[id];
      return card?.type === 'creature' ? card.attacks.flatMap(({ cost }) => cost) : [];
    }),
  );
  return ENERGY_TYPES.filter(
    (type) =>
      type !== 'colourless' &&
      asked.has(type) &&
      !deck.energy[type] &&
      !deck.cards[energyCardId(type)],
  );
}
