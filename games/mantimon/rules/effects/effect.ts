import * as z from 'zod';
import { STATUSES } from '../enums.ts';

/**
 * Whom an effect works on. `self` is the creature whose attack or ability it is, or for a trainer the
 * active one. The player picks a `…Choice`; the others that name several reach all of them.
 */
export const TARGETS = [
  'self',
  'ownChoice',
  'ownBenchChoice',
  'ownAll',
  'defender',
  'opponentChoice',
  'opponentBenchChoice',
  'opponentBench',
] as const;
export type Target = (typeof TARGETS)[number];

const target = z.enum(TARGETS);
const amount = z.int().min(1).max(500);
const count = z.int().min(1).max(10);

const plainEffects = [
  z.strictObject({ handler: z.literal('deal_damage'), amount, target }),
  z.strictObject({ handler: z.literal('heal'), amount, target }),
  z.strictObject({ handler: z.literal('draw_cards'), count }),
  z.strictObject({ handler: z.literal('discard_cards'), count, who: z.enum(['self', 'opponent']) }),
  z.strictObject({
    handler: z.literal('apply_status'),
    status: z.enum(STATUSES),
    target: target.extract(['self', 'defender']),
  }),
  z.strictObject({ handler: z.literal('remove_status'), target }),
  z.strictObject({
    handler: z.literal('discard_energy'),
    count,
    target: target.exclude(['ownAll', 'opponentBench']),
  }),
  z.strictObject({
    handler: z.literal('search_deck'),
    /** `basicToBench` puts what it finds into play; the others go to the hand. */
    find: z.enum(['basicToBench', 'basic', 'evolution', 'creature', 'trainer']),
    count,
  }),
  /** Adds to this turn's attack: once, or for each energy or 10 damage on `self`, or own benched creature. */
  z.strictObject({
    handler: z.literal('boost_damage'),
    amount,
    per: z.enum(['energy', 'damage', 'bench']).optional(),
  }),
  /** Takes this much off each attack on the target until its owner's next turn. */
  z.strictObject({ handler: z.literal('guard'), amount, target }),
  /** Attaches energy from the player's supply, past the turn's limit. */
  z.strictObject({
    handler: z.literal('attach_energy'),
    count,
    target: target.extract(['self', 'ownChoice', 'ownBenchChoice']),
  }),
  /** The target changes places with its side's active creature. */
  z.strictObject({
    handler: z.literal('switch_active'),
    target: target.extract(['ownBenchChoice', 'opponentBenchChoice']),
  }),
  /** Returns creatures from the discard pile to the hand. */
  z.strictObject({ handler: z.literal('recover_cards'), count }),
] as const;

const UNKNOWN_HANDLER = { error: 'there is no effect handler of that name' };
const branch = z
  .array(z.discriminatedUnion('handler', plainEffects, UNKNOWN_HANDLER))
  .max(4)
  .default([]);

/** Flips coins, and runs one branch for each. */
const coinFlip = z.strictObject({
  handler: z.literal('coin_flip'),
  flips: count.default(1),
  heads: branch,
  tails: branch,
});

export const effectShape = z.discriminatedUnion(
  'handler',
  [...plainEffects, coinFlip],
  UNKNOWN_HANDLER,
);

/**
 * What a card does, as data: a registered handler and its parameters.
 *
 * @example { handler: 'heal', amount: 30, target: 'ownChoice' }
 */
export type Effect = z.output<typeof effectShape>;
export type HandlerName = Effect['handler'];
export type EffectOf<Name extends HandlerName> = Extract<Effect, { handler: Name }>;
