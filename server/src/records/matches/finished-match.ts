import * as z from 'zod';
import { BOT_LEVELS } from '#shared/kit/bot';
import { endingShape } from '#shared/kit/ending';
import { recordShape } from '#shared/kit/record';

const finishedSeatShape = z.object({
  place: z.number(),
  score: z.number(),
  won: z.boolean().optional(),
  team: z.number().optional(),
  /** Null for a bot. */
  playerId: z.string().nullable(),
  username: z.string(),
  bot: z.enum(BOT_LEVELS).nullable(),
});
export type FinishedSeat = z.infer<typeof finishedSeatShape>;

/** What a room hands over when a match ends. It may wait in a file, so it only ever gains optional fields. */
export const finishedMatchShape = z.object({
  id: z.string(),
  game: z.string(),
  package: z.string().optional(),
  /** How the players met. Gains outside quick match count toward the daily limit. */
  source: z.enum(['quick', 'room']),
  rated: z.boolean(),
  /** One person played alone at the default settings, so the score goes on the game's board. */
  solo: z.boolean().optional(),
  private: z.boolean(),
  /** The classes that it was played in. */
  classes: z.array(z.string()).optional(),
  /** No person saw it to its end, so it counts in nobody's figures. */
  abandoned: z.boolean().optional(),
  ending: endingShape.optional(),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  /** In seat order. */
  seats: z.array(finishedSeatShape),
  record: recordShape,
  /** The state that it ended in, for the game's own `afterMatch` and achievements. */
  state: z.unknown(),
});
export type FinishedMatch = z.infer<typeof finishedMatchShape>;

export function togetherIn({
  seats: [first],
  abandoned,
}: FinishedMatch): 'won' | 'lost' | undefined {
  if (abandoned === true || first?.won === undefined) return undefined;
  return first.won ? 'won' : 'lost';
}
