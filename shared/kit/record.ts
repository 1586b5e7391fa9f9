import * as z from 'zod';
import { SEED_PATTERN } from './random.ts';

const whole = z.int().nonnegative();

/** `type` names one of the game's injections, and the rest are its parameters. */
export const injectedEventShape = z.looseObject({ type: z.string() });
export type InjectedEvent = z.infer<typeof injectedEventShape>;

const recordedCommandShape = z.discriminatedUnion('type', [
  z.object({ tick: whole, type: z.literal('input'), seat: whole, input: z.unknown() }),
  z.object({ tick: whole, type: z.enum(['forfeit', 'timeout', 'join', 'leave']), seat: whole }),
  /** Time was called before the limit. */
  z.object({ tick: whole, type: z.literal('timeUp') }),
  z.object({ tick: whole, type: z.literal('inject'), event: injectedEventShape }),
]);

/** A command, with the ticks that had passed before it; milliseconds in a turn-based game. */
export type RecordedCommand = z.infer<typeof recordedCommandShape>;

/** All that is needed to play a match again. Ticks and the time limit follow from it. */
export const recordShape = z.object({
  game: z.string(),
  version: z.int().positive(),
  config: z.object({
    version: z.int().positive(),
    seats: z.int().positive(),
    teams: z.array(whole).optional(),
    timeLimit: z.int().positive(),
    settings: z.unknown(),
    content: z.unknown().optional(),
    loadouts: z.array(z.unknown()).optional(),
  }),
  seed: z.string().regex(SEED_PATTERN),
  /** How long the match ran. */
  ticks: whole,
  commands: z.array(recordedCommandShape),
});

export type MatchRecord = z.infer<typeof recordShape>;
