import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import { recordShape } from '../kit/record.ts';

export const matchResultShape = z.object({
  id: z.uuid(),
  game: z.string(),
  rated: z.boolean(),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  /** In seat order. */
  players: z.array(
    z.object({
      username: z.string(),
      /** The bot's level; null for a person. */
      bot: z.enum(BOT_LEVELS).nullable(),
      place: z.int(),
      score: z.int(),
      /** The rating in this game; null when the match is unrated. */
      eloBefore: z.int().nullable(),
      eloAfter: z.int().nullable(),
    }),
  ),
});
export type MatchResult = z.infer<typeof matchResultShape>;

/** A finished match's record, with what is needed to check it. */
export const replayShape = recordShape.extend({
  id: z.uuid(),
  /** The SHA-256 of the seed, as shown when the match started. */
  seedHash: z.string(),
  result: matchResultShape,
});
export type Replay = z.infer<typeof replayShape>;
