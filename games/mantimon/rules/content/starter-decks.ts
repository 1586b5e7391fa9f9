import { energyCardId, isBasic, type CardRegistry } from '../cards.ts';
import type { Deck } from '../deck.ts';
import type { EnergyType } from '../enums.ts';
import type { RulesConfig } from '../rules-config.ts';

/** A deck that can be cut to any rules. */
export interface Recipe {
  energy: EnergyType;
  /** Card ids and their copies in a deck of 40, the most important first. The first is a basic. */
  cards: Readonly<Record<string, number>>;
}

export const STAPLES = {
  'field-researcher': 4,
  'calling-whistle': 3,
  'growth-chart': 3,
  'berry-tonic': 2,
  'tag-baton': 2,
};

export const STARTER_DECKS = {
  thicket: {
    energy: 'leaf',
    cards: {
      budmant: 4,
      thornmant: 3,
      verdamantis: 2,
      mossback: 3,
      grovelode: 2,
      elderhorn: 2,
      pufflet: 2,
      capshroud: 2,
      ...STAPLES,
      'bark-shield': 2,
      'ancient-grove': 2,
      'camp-medic': 2,
    },
  },
  wildfire: {
    energy: 'ember',
    cards: {
      cindercub: 4,
      scorchound: 3,
      pyrowarden: 2,
      wickmoth: 3,
      lanternwing: 2,
      solarook: 2,
      kilnsnail: 2,
      furnacoil: 2,
      ...STAPLES,
      whetstone: 2,
      'smouldering-crater': 2,
      tinkerer: 2,
    },
  },
  undertow: {
    energy: 'tide',
    cards: {
      driplet: 4,
      rillfin: 3,
      maelstrider: 2,
      pinchpool: 3,
      reefclamp: 2,
      leviabrine: 2,
      jellume: 2,
      abyssail: 2,
      ...STAPLES,
      'hearty-scarf': 2,
      'leaky-bucket': 2,
      'decoy-maker': 2,
    },
  },
  overload: {
    energy: 'spark',
    cards: {
      zipnip: 4,
      arcricket: 3,
      voltalocust: 2,
      fuzzbolt: 3,
      thundram: 2,
      stormkite: 2,
      coilet: 2,
      dynameel: 2,
      ...STAPLES,
      'pepper-snack': 2,
      'spare-battery': 2,
      'sparring-coach': 2,
    },
  },
  rockfall: {
    energy: 'stone',
    cards: {
      pebblin: 4,
      cragmason: 3,
      montarch: 2,
      flintle: 3,
      obsidagger: 2,
      basaltusk: 2,
      duneworm: 2,
      chasmaw: 2,
      ...STAPLES,
      'feather-boots': 2,
      slingshot: 2,
      tinkerer: 2,
    },
  },
  nightfall: {
    energy: 'shade',
    cards: {
      duskchick: 4,
      gloamcrow: 3,
      eclipsaven: 2,
      nettlenight: 3,
      umbrantis: 2,
      voidviper: 2,
      inkblot: 2,
      blotgeist: 2,
      ...STAPLES,
      whetstone: 2,
      'keepsake-box': 2,
      pickpocket: 2,
    },
  },
} as const satisfies Record<string, Recipe>;

const RECIPE_SIZE = 40;
/** Where energy is cards in the deck, it takes this share of it. */
const ENERGY_SHARE = 1 / 3;

/** For decks so large that the recipe runs out: whatever else suits its energy, then anything. */
function spares({ energy }: Recipe, registry: CardRegistry): string[] {
  const cards = Object.values(registry).filter(({ type }) => type !== 'energy');
  const suits = cards.filter(
    (card) => card.type === 'trainer' || (isBasic(card) && card.energyType === energy),
  );
  return [...suits, ...cards].map(({ id }) => id);
}

/**
 * A recipe's legal form under some rules.
 *
 * @example deckFrom(STARTER_DECKS.thicket, settingsShape.parse({ preset: 'quick' }), cards)
 */
export function deckFrom(
  recipe: Recipe,
  { deck, energy }: RulesConfig,
  registry: CardRegistry,
): Deck {
  const energyCards = energy.source === 'cards' ? Math.floor(deck.size * ENERGY_SHARE) : 0;
  const cards: Record<string, number> =
    energyCards > 0 ? { [energyCardId(recipe.energy)]: energyCards } : {};
  const size = deck.size - energyCards;
  let left = size;
  const fill = (id: string, wanted: number): void => {
    const held = cards[id] ?? 0;
    const added = Math.min(left, Math.min(wanted, deck.copies) - held);
    if (added <= 0) return;
    cards[id] = held + added;
    left -= added;
  };
  for (const [id, copies] of Object.entries(recipe.cards))
    fill(id, Math.max(1, Math.floor((copies * size) / RECIPE_SIZE)));
  for (const id of Object.keys(recipe.cards)) fill(id, deck.copies);
  if (left > 0) for (const id of spares(recipe, registry)) fill(id, deck.copies);
  return { cards, energy: energy.source === 'cards' ? {} : { [recipe.energy]: energy.deckSize } };
}
