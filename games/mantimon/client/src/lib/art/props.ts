// The things that stand for what a trainer does.
import type { Modifier } from '../../../../rules/cards.ts';
import type { Effect } from '../../../../rules/effects/effect.ts';
import { INK } from './palette.ts';
import { flat, line, oval, paired, placed, solid, tube, type Shape } from './shapes.ts';
import { SYMBOLS } from './symbols.ts';

const WOOD = '#c48a52';
const STEEL = '#c9d6e3';
const RED = '#ff6262';
const GOLD = '#ffd23d';
const GREEN = '#62d96b';
const BLUE = '#4ab0ff';
const PAPER = '#fff6dc';

function flask(colour: string): Shape[] {
  return [
    solid('M-6-34H6V-24H-6Z', WOOD),
    solid('M-8-26H8V-12A24 24 0 1 1-8-12Z', '#e4f6ff'),
    flat('M-20 4Q-10-1 0 4T20 4A21 21 0 1 1-20 4Z', colour),
    line('M0 11V23M-6 17H6', '#fff', 4),
  ];
}

const card = (colour: string): Shape[] => [
  solid('M-14-42H14V-2H-14Z', PAPER),
  flat('M-10-38H10V-20H-10Z', colour),
  line('M-9-14H9M-9-9H3'),
];
const FAN = [RED, GREEN, BLUE].flatMap((colour, index) =>
  placed(card(colour), 0, 26, 1.2, index * 28 - 28),
);
const BOOKS = [BLUE, RED, GREEN].flatMap((colour, index) =>
  placed(
    [solid('M-28-8H28V8H-28Z', colour), solid('M-20-4H28V4H-20Z', PAPER)],
    (index % 2) * 6,
    22 - index * 16,
  ),
);
const PURSE = [
  ...placed(card(RED), 2, 6, 0.9, 18),
  solid('M-16-14H16L10-4C36 14 28 32 0 32S-36 14-10-4Z', WOOD),
  ...tube('M-11-4H11L20 4', GOLD, 2.5),
  line('M-6 10 6 22M6 10-6 22', INK, 3),
];
const JAR = [
  line('M-10-22Q-16-28-10-33T-10-42M2-22Q-4-30 2-35M13-22Q8-28 14-33T14-42', '#bff7e4', 2.5),
  solid('M-15-16H15V-8Q22-6 22 2V32H-22V2Q-22-6-15-8Z', '#bff7e4'),
  solid('M-22 6H22V24H-22Z', PAPER),
  ...placed([solid(SYMBOLS.leaf, GREEN)], 0, 15, 0.7),
];
const WHISTLE = [
  line('M26 0C48-20 20-44 6-26', RED, 3),
  solid('M-34-10H10A20 20 0 1 1-9 4H-34Z', GOLD),
  solid('M-10-10H0V-4H-10Z', INK),
  solid(oval(10, 10, 8), '#e0a020'),
  line('M-14-18-20-28M-5-19V-31', '#fff', 2.5),
];
const CHART = [
  solid('M-28-32H28V32H-28Z', PAPER),
  solid('M-21 14H-10V26H-21ZM-6 2H5V26H-6ZM9-12H20V26H9Z', GREEN),
  line('M-20 2 8-24M-2-24H8V-14', RED, 3),
];
const NET = [
  ...tube('M-30 34-2 2', WOOD, 4),
  flat('M-2 2Q30 40 38 22 40 0 26-24Z', '#fff', 0.45),
  line('M4 2 32 26M14-2 37 16M22-10 37 4M14 17 31-12M23 24 35-2', '#fff', 1),
  ...tube(oval(9, -14, 19), GREEN, 3),
];
const MAP = [
  solid('M-32-20-11-26 11-20 32-26V22L11 28-11 22-32 28Z', PAPER),
  flat('M-11-25 11-19V27L-11 21Z', WOOD, 0.35),
  line('M-24 16Q-14-12 0 4T16-6', GREEN, 3),
  line('M16-18 26-8M26-18 16-8', RED, 3),
];
const arrow = (colour: string): Shape[] => [
  solid('M-30-6Q-20-34 14-26V-35L33-19 12-6 13-15Q-14-22-30-6Z', colour),
];
const BATON = [
  ...arrow(GREEN),
  ...placed(arrow(BLUE), 0, 0, 1, 180),
  ...tube('M-16 5 16-5', RED, 8),
  line('M-4-2-2 4M3-4 5 2', '#fff', 2.5),
];
const DECOY = [
  ...tube('M0 10V34', WOOD, 4),
  solid('M-18-4H8Q22-2 32-12 32 20 0 20-26 20-18-4Z', GOLD),
  solid('M-24-20-38-14-24-10Z', RED),
  solid(oval(-14, -16, 13), GREEN),
  line('M-19-20-14-15M-14-20-19-15M-4 5Q8 14 18 3'),
];
const PEPPER = [
  ...tube('M14-20Q14-32 26-33', GREEN, 3),
  solid('M2-20C26-30 34 4 8 24Q-12 38-32 26C-6 20-8-10 2-20Z', RED),
  solid('M0-19Q14-30 24-14L16-16 12-11 8-17Z', GREEN),
  line('M4-8Q2 8-6 17', '#fff', 2.5),
  ...placed([solid(SYMBOLS.ember, GOLD)], -22, -10, 1.3),
];
const GLOVE = [
  solid('M-14 16H16V32H-14Z', PAPER),
  solid('M-14 18C-32 8-32-10-19-8-22-40 30-38 26-4Q25 12 16 18Z', RED),
  line('M-19-8Q-12-4-12 4'),
  line('M4-22Q16-20 18-10', '#fff', 3),
];
const BUCKET = [
  line('M-23-12C-22-44 22-44 23-12', STEEL, 3),
  solid('M-24-12H24L18 30H-18Z', STEEL),
  solid(oval(0, -12, 24, 6), BLUE),
  flat(oval(10, 12, 3.5), INK),
  line('M11 12Q32 10 35 32M-8 22Q-28 22-30 34', BLUE, 3.5),
];
const BATTERY = [
  solid('M-7-34H7V-26H-7Z', STEEL),
  solid('M-18-27H18V32H-18Z', GREEN),
  solid('M-18-27H18V-14H-18Z', INK),
  ...placed([solid(SYMBOLS.spark, GOLD)], 0, 9, 1.7),
];
const CHEST = [
  solid('M-28-6-24-30H24L28-6Z', '#8a5a34'),
  ...placed(card(GREEN), 0, 10, 0.8, 10),
  solid('M-30-4H30V30H-30Z', WOOD),
  ...paired(solid('M17-4H24V30H17Z', GOLD)),
  solid('M0 20C-16 8-5 0 0 8 5 0 16 8 0 20Z', RED),
];
const SLINGSHOT = [
  ...tube('M0 34V6Q-20 0-20-26M0 6Q20 0 20-26', WOOD, 6),
  line('M-20-22 0-10 20-22', RED, 3),
  solid(oval(0, -13, 6), STEEL),
];
const SHIELD = [
  solid('M0-33Q14-24 28-26 32 20 0 35-32 20-28-26-14-24 0-33Z', WOOD),
  line('M-18-16Q-20 6-12 18M18-16Q20 6 12 18M0-24V-16M0 18V27', '#8a5a34', 2),
  ...placed([solid(SYMBOLS.leaf, GREEN)], 0, 0, 1.3),
];
const BLADE = [
  solid('M-32 16H26L32 22V32H-32Z', '#8d94a8'),
  ...tube('M22-20 33-31', WOOD, 6),
  solid('M16-24 26-14Q0 14-24 15Z', STEEL),
  line('M-26 6-36 0M-20 0-24-11M-11-6V-16', GOLD, 2.5),
];
const BOOT = [
  solid('M-14-26H10V6Q32 10 32 26H-14Z', RED),
  solid('M-16 24H34V31H-16Z', PAPER),
  line('M3-14H10M3-7H10M3 0H10', '#fff', 2),
  solid('M-4 4Q-32 6-30-6-40-12-34-18-42-26-38-32-10-26-4 4Z', '#fff'),
];
const SCARF = [
  ...tube(oval(0, -16, 22, 10), RED, 10),
  solid('M4-8H20L26 28H8Z', RED),
  line('M7 4H21M8 15H22', PAPER, 4),
  line('M10 29V35M17 29V35M24 29V35', RED, 2.5),
];

export const COIN = [
  solid(oval(0, 0, 11), GOLD),
  line(oval(0, 0, 7), '#c98a10'),
  line('M0-3V3', '#c98a10', 2.5),
];

export const MODIFIER_PROPS: Record<Modifier['stat'], Shape[]> = {
  damageDealt: BLADE,
  damageTaken: SHIELD,
  retreatCost: BOOT,
  hp: SCARF,
};

const CARDS_IN_FAN = 3;
/** A boost above this is a punch, and up to it a snack. */
const SNACK_BOOST = 10;

export function propOf(effect: Effect | undefined): Shape[] {
  switch (effect?.handler) {
    case undefined:
      return COIN;
    case 'coin_flip':
      return propOf(effect.heads[0] ?? effect.tails[0]);
    case 'heal':
      return flask(RED);
    case 'apply_status':
      return flask('#a68cf5');
    case 'remove_status':
      return JAR;
    case 'draw_cards':
      return effect.count > CARDS_IN_FAN ? BOOKS : FAN;
    case 'discard_cards':
      return PURSE;
    case 'search_deck':
      return { basicToBench: WHISTLE, basic: MAP, evolution: CHART, creature: NET, trainer: CHEST }[
        effect.find
      ];
    case 'switch_active':
      return effect.target === 'ownBenchChoice' ? BATON : DECOY;
    case 'boost_damage':
      return effect.amount > SNACK_BOOST ? GLOVE : PEPPER;
    case 'discard_energy':
      return BUCKET;
    case 'attach_energy':
      return BATTERY;
    case 'recover_cards':
      return CHEST;
    case 'deal_damage':
      return SLINGSHOT;
    case 'guard':
      return SHIELD;
  }
}
