import { at } from '#shared/kit/at';
import type { Modifier, TrainerCard } from '../../../../rules/cards.ts';
import type { EnergyType } from '../../../../rules/enums.ts';
import { seedOf } from './look.ts';
import { colourOf, ENERGY_COLOURS, INK, mix } from './palette.ts';
import { COIN, MODIFIER_PROPS, propOf } from './props.ts';
import { glow, homeland, rays } from './scenery.ts';
import { flat, line, oval, paired, placed, solid, tube, type Shape } from './shapes.ts';
import { SYMBOLS } from './symbols.ts';

const SKINS = ['#ffd9b8', '#e3a877', '#a86c45', '#7d5036'];
const HAIRS = ['#3b2b3f', '#d9622b', '#e8e4ee', '#f2c14e', '#5a7bd9'];
const COATS = ['#4fb286', '#e85d75', '#5a8fe0', '#f0a23b', '#9a7be0', '#eef2f5', '#3fb8c9'];
const FRINGE = 'M-18-8C-22-36 22-36 18-8Q10-12 6-20-4-10-18-8Z';

function supporter(seed: number): Shape[] {
  const pick = <Option>(options: Option[]): Option => at(options, seed % options.length);
  const [skin, hair, coat] = [pick(SKINS), pick(HAIRS), pick(COATS)];
  const headwear = pick([
    [solid('M-15-20Q-14-40 0-38 14-40 15-20Z', coat), solid(oval(0, -20, 27, 4), coat)],
    [solid(oval(0, -33, 8), hair), ...paired(line(`${oval(7, -5, 5.5)}M0-5H1`))],
    [solid('M-18-17C-18-40 18-40 18-17H29V-13Z', coat)],
    tube('M-17-17Q0-23 17-17L26-10', coat, 4),
    paired(solid(oval(7, -22, 6), '#a5eef5'), line('M13-22 18-18', INK, 3)),
    paired(solid('M16-14Q32-4 24 16 14 6 16-14Z', hair)),
  ]);
  return [
    solid('M-30 70V34Q-28 14 0 14T30 34V70Z', coat),
    solid('M-9 13 0 28 9 13Z', '#fff'),
    solid(oval(0, -6, 18, 20), skin),
    solid(FRINGE, hair),
    ...paired(flat(oval(7, -4, 2, 2.8), INK), flat(oval(11, 2, 3, 1.8), '#ff5c8a', 0.4)),
    line('M-4 5Q0 9 4 5'),
    ...headwear,
  ];
}

const TREE = [
  ...tube('M0 36V0M0 14-12 0M0 8 12-4', '#a8754a', 7),
  solid('M-22 2A13 13 0 0 1-22-23 24 24 0 0 1 22-23 13 13 0 0 1 22 2Z', '#4fbf6b'),
  flat(oval(-14, -12, 3) + oval(2, -26, 3) + oval(16, -10, 3), '#ffe27a'),
];
const VOLCANO = [
  flat(oval(-6, -26, 9) + oval(14, -38, 10), '#c9b8b8', 0.6),
  solid('M-52 38-14-14H14L52 38Z', '#6b4048'),
  solid('M-14-14H14L22-2 13 0 10 18 2 2-6 10-10-2-22-2Z', '#ff8347'),
];
const LANDMARKS: Partial<Record<EnergyType, Shape[]>> = {
  leaf: [...paired(...placed(TREE, 44, 14, 0.6)), ...TREE],
  ember: VOLCANO,
};
/** Where a stadium for every type stands, by what it changes. */
const GROUNDS: Record<Modifier['stat'], { type: EnergyType; landmark: Shape[] }> = {
  hp: { type: 'dream', landmark: TREE },
  retreatCost: {
    type: 'frost',
    landmark: [
      ...paired(
        solid('M8 40 44-28 84 40Z', '#7f9bb8'),
        solid('M44-28 56-8 48-11 43-4 39-11 33-8Z', '#fff'),
      ),
      line('M-34-18H8C22-18 20-34 10-29M-24-4H16C30-4 28 12 18 7M-30 12H0', '#fff', 3),
    ],
  },
  damageTaken: {
    type: 'tide',
    landmark: [
      solid(oval(0, 34, 44, 9), '#3f8f8a'),
      ...paired(
        line('M26 34Q24 6 30-14M36 34Q36 14 44 0', '#62d96b', 2.5),
        ...tube('M29-10 32-22M43 2 48-7', '#a8754a', 4),
      ),
      { ...line('M-60-8H6M-16 6H64M-50 20H22', '#fff', 9), opacity: 0.45 },
    ],
  },
  damageDealt: {
    type: 'shade',
    landmark: [
      ...paired(
        flat('M44-30-20 26H24Z', '#fff', 0.2),
        ...tube('M44 30V-28', '#8d94a8', 2),
        solid(oval(44, -30, 6), '#ffe27a'),
      ),
      solid('M-42 10V28Q0 48 42 28V10Z', '#3a2a70'),
      solid(oval(0, 10, 42, 12), INK),
      line(oval(0, 10, 42, 12), '#ff5cc8', 3),
      line(`${oval(0, 11, 22, 5)}M-40 24Q0 42 40 24`, '#00ff9f', 2),
    ],
  },
};

function stadium({ stat, only }: Modifier, seed: number): Shape[] {
  const { type, landmark } = GROUNDS[stat];
  if (!only) return [...homeland(type, seed, false), ...landmark];
  const monument = placed([solid(SYMBOLS[only], ENERGY_COLOURS[only])], 0, 6, 3);
  return [...homeland(only, seed, false), ...(LANDMARKS[only] ?? monument)];
}

/** A trainer is pictured by its first effect or its modifier. */
export function trainerPicture(card: TrainerCard): Shape[] {
  const seed = seedOf(card.id);
  const colour = mix(colourOf(card), at(COATS, seed % COATS.length), 0.5);
  if ('modifier' in card) {
    return card.trainerType === 'stadium'
      ? stadium(card.modifier, seed)
      : [...rays(colour), ...placed(MODIFIER_PROPS[card.modifier.stat], 0, 0, 1.15)];
  }
  const [effect] = card.effects;
  const coin = effect?.handler === 'coin_flip' ? placed(COIN, -35, -33) : [];
  return card.trainerType === 'item'
    ? [...rays(colour), ...placed(propOf(effect), 0, 2, 1.15), ...coin]
    : [
        ...glow(colour),
        ...placed(supporter(seed), -16, 0, 1.1),
        ...placed(propOf(effect), 24, 20, 0.72, 8),
        ...coin,
      ];
}
