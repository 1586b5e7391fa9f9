import type { CardRegistry, CreatureCard } from '../../../../rules/cards.ts';
import { STAGES, type EnergyType } from '../../../../rules/enums.ts';
import { ENERGY_COLOURS, INK, mix } from './palette.ts';
import { flat, line, oval, paired, placed, solid, type Shape } from './shapes.ts';

/** What a body plan is drawn with. All but `growth` is the same along an evolution line. */
export interface Look {
  type: EnergyType;
  seed: number;
  /** 0 for a hatchling, up to 2 for a full-grown creature. */
  growth: number;
  body: string;
  dark: string;
  light: string;
  accent: string;
}

/** A type's second colour, and the ornament that its creatures wear, rooted at the origin. */
const ORNAMENTS: Record<EnergyType, { colour: string; d: string; vein: string }> = {
  leaf: { colour: '#c9f26b', d: 'M0 0C-9-6-6-15 2-19 8-12 8-5 0 0Z', vein: 'M0-3 1-12' },
  ember: {
    colour: '#ffd23d',
    d: 'M0 0C-9-1-8-8-5-13L-3-9Q-3-15 2-20C2-13 11-4 0 0Z',
    vein: 'M0-3V-7',
  },
  tide: { colour: '#9ff5e6', d: 'M0 0C-10-2-5-11 0-18 5-11 10-2 0 0Z', vein: 'M-2-5V-8' },
  spark: { colour: '#5fe3ff', d: 'M-2 0 0-7H-6L3-20 2-11H7L1 0Z', vein: 'M0-10V-12' },
  stone: { colour: '#6fe0c2', d: 'M-4 0-6-10 0-17 6-10 4 0Z', vein: 'M-1-3-2-10' },
  frost: { colour: '#8fb4ff', d: 'M0 0-5-7 0-21 5-7Z', vein: 'M0-4V-13' },
  dream: {
    colour: '#fff0a3',
    d: 'M0-2-6 1-5-6-9-10-3-11 0-17 3-11 9-10 5-6 6 1Z',
    vein: 'M0-8V-9',
  },
  shade: { colour: '#ff6b9a', d: 'M-4 0Q-7-13 6-19 0-10 4 0Z', vein: 'M-1-4-1-9' },
  colourless: { colour: '#ffb38a', d: 'M0 0Q-8-10 3-18 9-8 0 0Z', vein: 'M0-3 2-11' },
};
/** A line's own tinge, so that the creatures of one type are not all one colour. */
const TINGES = ['#ffffff', '#ff5c5c', '#3dd9c0', '#ffcf4d', '#7a6bff'];

export function seedOf(id: string): number {
  let seed = 7;
  for (let index = 0; index < id.length; index++)
    seed = (seed * 31 + id.charCodeAt(index)) % 65_521;
  return seed;
}

/** The basic that a creature's line starts from. */
export function founderOf(card: CreatureCard, cards: CardRegistry): CreatureCard {
  let founder = card;
  for (let steps = STAGES.indexOf(card.stage); steps > 0; steps--) {
    const earlier = cards[founder.evolvesFrom ?? ''];
    if (earlier?.type === 'creature') founder = earlier;
  }
  return founder;
}

export function lookOf(card: CreatureCard, cards: CardRegistry): Look {
  const type = card.energyType;
  const seed = seedOf(founderOf(card, cards).id);
  const growth = card.stage === 'basic' && card.points > 1 ? 2 : STAGES.indexOf(card.stage);
  const hue = mix(ENERGY_COLOURS[type], TINGES[seed % TINGES.length] ?? INK, 0.16);
  const body = mix(hue, '#3a2a70', growth * 0.07);
  return {
    type,
    seed,
    growth,
    body,
    dark: mix(body, '#3a2260', 0.38),
    light: mix(hue, '#fffbe8', 0.68),
    accent: ORNAMENTS[type].colour,
  };
}

export function ornament({ type }: Look, x: number, y: number, scale = 1, degrees = 0): Shape[] {
  const { colour, d, vein } = ORNAMENTS[type];
  return placed([solid(d, colour), line(vein, '#fff', 1.3)], x, y, scale, degrees);
}

/** A fan of ornaments that gains a pair with each stage. */
export function crest(look: Look, x: number, y: number, scale = 1): Shape[] {
  const pairs = [2, 1]
    .filter((rank) => rank <= look.growth)
    .flatMap((rank) => paired(...ornament(look, rank * 5, rank * 2, 1 - rank * 0.12, rank * 30)));
  return placed([...pairs, ...ornament(look, 0, 0)], x, y, scale);
}

function eye({ growth, type, accent }: Look): Shape[] {
  if (type === 'dream' && growth < 2) return [line('M4 0Q8 4 12 0M12 0 14-1')];
  if (growth === 0 && type !== 'shade') {
    return [flat(oval(8, 0, 3.3, 4.2), INK), flat(oval(7.2, -1.6, 1.4), '#fff')];
  }
  const lid = growth === 2 ? 'M3 0 14-5Q14 4 8 4 4 4 3 0Z' : 'M3.5-2 13-4Q14 5 8 5 3 4 3.5-2Z';
  return [solid(lid, growth === 2 ? accent : '#fff'), flat(oval(8, 0.4, 2, 3), INK)];
}

export function eyes(look: Look): Shape[] {
  const blush = look.growth === 0 ? [flat(oval(13, 6, 3, 1.8), '#ff5c8a', 0.55)] : [];
  return paired(...eye(look), ...blush);
}

function mouth({ growth, seed }: Look): Shape[] {
  if (growth === 2)
    return [line('M-6 8Q0 11 6 8'), ...paired(solid('M2 9.5 4 13 5.5 8.5Z', '#fff'))];
  return seed % 2 === 0
    ? [line('M-4 6Q-2 9 0 6 2 9 4 6', INK, 1.4)]
    : [solid('M-3 6H3Q3 10.5 0 10.5T-3 6Z', '#ff6b81')];
}

export function face(look: Look, x: number, y: number, scale = 1): Shape[] {
  return placed([...eyes(look), ...mouth(look)], x, y, scale);
}

/** The shapes, once the creature has grown this far. */
export function from(stage: number, { growth }: Look, shapes: Shape[]): Shape[] {
  return growth >= stage ? shapes : [];
}
