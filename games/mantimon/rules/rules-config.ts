import * as z from 'zod';

const count = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const damage = count(0, 100);

/** The eight groups of rules, with their defaults. Null stands for no limit. */
export const rulesConfigShape = z.strictObject({
  deck: z
    .strictObject({
      size: count(10, 100).default(40),
      /** Of one name. Energy cards have no such limit. */
      copies: count(1, 10).default(4),
      openingHand: count(1, 12).default(7),
      alwaysBasic: z.boolean().default(false),
      handLimit: count(1, 30).nullable().default(null),
    })
    .prefault({}),
  bench: z.strictObject({ size: count(0, 8).default(5) }).prefault({}),
  energy: z
    .strictObject({
      /** A deck of its own, made each turn from the deck's types, or cards in the main deck. */
      source: z.enum(['deck', 'generated', 'cards']).default('deck'),
      deckSize: count(1, 60).default(20),
      attachments: count(1, 5).default(1),
      weaknessFactor: count(1, 4).default(2),
      weaknessBonus: damage.default(0),
      resistance: damage.default(30),
    })
    .prefault({}),
  prizes: z
    .strictObject({
      kind: z.enum(['points', 'cards']).default('points'),
      toWin: count(1, 10).default(4),
    })
    .prefault({}),
  /** What the first player may do on the first turn. */
  firstTurn: z
    .strictObject({
      draw: z.boolean().default(true),
      attack: z.boolean().default(true),
      supporter: z.boolean().default(true),
      attachEnergy: z.boolean().default(false),
    })
    .prefault({}),
  winConditions: z
    .strictObject({
      score: z.boolean().default(true),
      noCreatures: z.boolean().default(true),
      cannotDraw: z.boolean().default(true),
      /** Both players' turns are counted. */
      turnLimit: count(2, 200).nullable().default(30),
      atTurnLimit: z.enum(['higherScore', 'draw']).default('higherScore'),
    })
    .prefault({}),
  status: z
    .strictObject({
      poison: damage.default(10),
      burn: damage.default(20),
      confusion: damage.default(30),
    })
    .prefault({}),
  trainers: z
    .strictObject({
      supporters: count(0, 5).nullable().default(1),
      stadiums: count(0, 5).nullable().default(1),
      items: count(0, 20).nullable().default(null),
      /** On one creature. */
      tools: count(0, 3).default(1),
    })
    .prefault({}),
});

/**
 * Every rule that a host can change.
 *
 * @example rulesConfigShape.parse({ bench: { size: 2 } }).deck.size // 40
 */
export type RulesConfig = z.output<typeof rulesConfigShape>;

export const PRESET_NAMES = ['default', 'quick', 'classic'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** How each preset differs from the defaults. */
export const PRESETS = {
  default: {},
  quick: {
    deck: { size: 20, copies: 2, openingHand: 5, alwaysBasic: true, handLimit: 10 },
    bench: { size: 3 },
    energy: { source: 'generated', weaknessFactor: 1, weaknessBonus: 20, resistance: 0 },
    prizes: { toWin: 3 },
    winConditions: { cannotDraw: false, atTurnLimit: 'draw' },
    status: { confusion: 0 },
  },
  classic: {
    deck: { size: 60 },
    energy: { source: 'cards' },
    prizes: { kind: 'cards', toWin: 6 },
    firstTurn: { attack: false, supporter: false, attachEnergy: true },
    winConditions: { turnLimit: null },
  },
} as const satisfies Record<PresetName, z.input<typeof rulesConfigShape>>;

export function prizeCardsOf({ prizes }: RulesConfig): number {
  return prizes.kind === 'cards' ? prizes.toWin : 0;
}

/** The first thing that keeps these values from working together. `code` is a key of the bundle. */
export function conflictIn(
  config: RulesConfig,
): { code: string; path: string[]; message: string } | undefined {
  const { deck, winConditions } = config;
  if (deck.openingHand + prizeCardsOf(config) >= deck.size) {
    const message = 'the deck must be larger than the opening hand and the prize cards together';
    return { code: 'deckTooSmall', path: ['deck', 'size'], message };
  }
  if (deck.handLimit !== null && deck.handLimit < deck.openingHand) {
    const message = 'the hand limit is smaller than the opening hand';
    return { code: 'handLimitTooSmall', path: ['deck', 'handLimit'], message };
  }
  if (winConditions.turnLimit === null && !winConditions.cannotDraw) {
    const message =
      'the match might never end: set a turn limit, or let a player who cannot draw lose';
    return { code: 'noWayToEnd', path: ['winConditions', 'turnLimit'], message };
  }
  return undefined;
}
