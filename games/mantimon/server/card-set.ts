import { energyCardId, type CardDefinition, type CardRegistry } from '../rules/cards.ts';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { STAGES } from '../rules/enums.ts';
import { fault } from './card-file.ts';

type Check = (card: CardDefinition, set: CardRegistry) => string | undefined;

/** Deck lists name their cards, in any case. */
const uniqueName: Check = ({ id, name }, set) => {
  const twin = Object.values(set).find(
    (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
  );
  return twin && fault(name, 'name', `the cards ${id} and ${twin.id} would share it`);
};

const soundEvolution: Check = (card, set) => {
  if (card.type !== 'creature' || card.evolvesFrom === undefined) return undefined;
  const earlier = set[card.evolvesFrom];
  if (!earlier) return fault(card.name, 'evolvesFrom', `there is no card ${card.evolvesFrom}`);
  const needed = STAGES[STAGES.indexOf(card.stage) - 1];
  return earlier.type === 'creature' && earlier.stage === needed
    ? undefined
    : fault(card.name, 'evolvesFrom', `${card.evolvesFrom} is not a ${String(needed)} creature`);
};

const soundEnergy: Check = (card) =>
  card.type === 'energy' && card.id !== energyCardId(card.energyType)
    ? fault(card.name, 'id', `this type's energy card is ${energyCardId(card.energyType)}`)
    : undefined;

/** The starter and campaign decks are legal as long as their cards keep their type and stage. */
const keepsItsPlace: Check = (card) => {
  const shipped = SHIPPED_CARDS[card.id];
  if (!shipped) return undefined;
  const why = 'since the starter decks rely on it. Give a different card a new id';
  if (card.type !== shipped.type) {
    return fault(card.name, 'type', `${card.id} has to stay ${shipped.type}, ${why}`);
  }
  return card.type === 'creature' && shipped.type === 'creature' && card.stage !== shipped.stage
    ? fault(card.name, 'stage', `${card.id} has to stay ${shipped.stage}, ${why}`)
    : undefined;
};

const CHECKS = [keepsItsPlace, uniqueName, soundEvolution, soundEnergy];

export function registryOf(cards: readonly CardDefinition[]): CardRegistry {
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}

/** What keeps cards that are each sound from working as one set. */
export function faultsInSet(set: CardRegistry): string[] {
  return Object.values(set).flatMap((card) => CHECKS.flatMap((check) => check(card, set) ?? []));
}
