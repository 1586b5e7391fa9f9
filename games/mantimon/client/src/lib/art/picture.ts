import { at } from '#shared/kit/at';
import type { CardDefinition, CardRegistry, CreatureCard } from '../../../../rules/cards.ts';
import type { EnergyType } from '../../../../rules/enums.ts';
import { blob, fish, moth, serpent, spirit } from './drifters.ts';
import { founderOf, lookOf, seedOf } from './look.ts';
import { ENERGY_COLOURS, INK } from './palette.ts';
import { homeland, rays } from './scenery.ts';
import { flat, flipped, line, oval, placed, solid, type Shape } from './shapes.ts';
import { SYMBOLS } from './symbols.ts';
import { trainerPicture } from './trainers.ts';
import { beast, bird, golem, mantis, shell } from './walkers.ts';

const FORMS = new Map(
  Object.entries({ mantis, beast, bird, golem, shell, blob, fish, moth, serpent, spirit }),
);
const GROUND_LEVEL = 42;
const SCALE_BY_GROWTH = [0.93, 1, 1.04];

/** A creature with no scenery. Without a known `form` it takes its line's, or one picked by id. */
export function figureOf(card: CreatureCard, cards: CardRegistry): Shape[] {
  const look = lookOf(card, cards);
  const draw =
    FORMS.get(card.form ?? '') ??
    FORMS.get(founderOf(card, cards).form ?? '') ??
    at([...FORMS.values()], look.seed % FORMS.size);
  const scale = at(SCALE_BY_GROWTH, look.growth);
  const figure = placed(draw(look), 0, GROUND_LEVEL * (1 - scale), scale);
  return [
    flat(oval(0, GROUND_LEVEL + 1, 32 * scale, 4), INK, 0.4),
    ...(look.seed % 3 === 0 ? flipped(figure) : figure),
  ];
}

function energyPicture(type: EnergyType): Shape[] {
  const colour = ENERGY_COLOURS[type];
  return [
    ...rays(colour),
    solid(oval(0, 0, 36), colour),
    line('M-29-10Q-24-25-9-29', '#fff', 3),
    ...placed([flat(SYMBOLS[type], INK)], 0, 0, 2.4),
  ];
}

/** A card's picture, back to front, from its data alone. */
export function pictureOf(card: CardDefinition, cards: CardRegistry): Shape[] {
  switch (card.type) {
    case 'creature':
      return [
        ...homeland(card.energyType, seedOf(card.id), card.points > 1),
        ...figureOf(card, cards),
      ];
    case 'trainer':
      return trainerPicture(card);
    case 'energy':
      return energyPicture(card.energyType);
  }
}
