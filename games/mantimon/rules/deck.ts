import * as z from 'zod';
import type { Refusal } from '#shared/kit/rules';
import { cardIdShape, cardOf, energyCardId, isBasic, type CardRegistry } from './cards.ts';
import { ENERGY_TYPES } from './enums.ts';
import type { RulesConfig } from './rules-config.ts';

const copies = z.int().min(1).max(100);

export const deckShape = z.strictObject({
  /** How many of each card, by id. */
  cards: z.record(cardIdShape, copies),
  /** The energy deck. Where energy is made each turn only its types count; where it is cards, nothing. */
  energy: z.partialRecord(z.enum(ENERGY_TYPES), copies).default({}),
});

/**
 * What a seat brings to a match.
 *
 * @example { cards: { sproutling: 4, 'field-kit': 2 }, energy: { leaf: 20 } }
 */
export type Deck = z.output<typeof deckShape>;

/** One id for each card, sorted, so that the order of a deck's keys never matters. */
export function listCards(counts: Readonly<Record<string, number>>): string[] {
  const ids: string[] = [];
  for (const id of Object.keys(counts).sort()) {
    for (let left = counts[id] ?? 0; left > 0; left--) ids.push(id);
  }
  return ids;
}

export function listEnergy({ energy }: Deck): string[] {
  const ids: string[] = [];
  for (const type of ENERGY_TYPES) {
    const count = energy[type];
    if (count) ids.push(...Array<string>(count).fill(energyCardId(type)));
  }
  return ids;
}

function problem(code: string, message: string, details?: Refusal['details']): Refusal {
  return details ? { code, message, details } : { code, message };
}

function energyProblems(deck: Deck, { energy }: RulesConfig, energyCards: number): Refusal[] {
  const count = listEnergy(deck).length;
  const size = energy.deckSize;
  const problems: Refusal[] = [];
  if (energy.source !== 'cards' && energyCards > 0) {
    problems.push(
      problem('deck_energy_cards', 'Under these rules energy cards stay out of the deck.'),
    );
  }
  if (energy.source === 'deck' && count !== size) {
    problems.push(
      problem('deck_energy_size', `The energy deck has ${count} cards and needs ${size}.`, {
        count,
        size,
      }),
    );
  }
  if (energy.source === 'generated' && count === 0) {
    problems.push(problem('deck_no_energy_type', 'The deck must declare an energy type.'));
  }
  return problems;
}

/**
 * Every reason why a deck is not legal under these rules.
 *
 * @example deckProblems(deck, config, cards).map(({ message }) => message)
 */
export function deckProblems(deck: Deck, config: RulesConfig, registry: CardRegistry): Refusal[] {
  const unknown = Object.keys(deck.cards).filter((id) => !Object.hasOwn(registry, id));
  if (unknown.length > 0) {
    return unknown.map((card) =>
      problem('deck_unknown_card', `There is no card ${card}.`, { card }),
    );
  }
  const cards = listCards(deck.cards).map((id) => cardOf(registry, id));
  const { size, copies: most } = config.deck;
  const problems: Refusal[] = [];
  if (cards.length !== size) {
    const count = cards.length;
    problems.push(
      problem('deck_size', `The deck has ${count} cards and needs ${size}.`, { count, size }),
    );
  }
  const byName = new Map<string, number>();
  for (const { type, name } of cards)
    if (type !== 'energy') byName.set(name, (byName.get(name) ?? 0) + 1);
  for (const [card, count] of byName) {
    if (count <= most) continue;
    problems.push(
      problem('deck_copies', `${card} is there ${count} times; ${most} is the most.`, {
        card,
        count,
        most,
      }),
    );
  }
  if (!cards.some(isBasic))
    problems.push(problem('deck_no_basic', 'The deck needs a basic creature.'));
  const energyCards = cards.filter(({ type }) => type === 'energy').length;
  return [...problems, ...energyProblems(deck, config, energyCards)];
}
