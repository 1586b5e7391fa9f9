import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import { endingShape } from '../kit/ending.ts';
import { recordShape } from '../kit/record.ts';
import { pageShape } from './paging.ts';

/** `GET /api/matches/:id`, and a room's `result` message. */
export const matchResultShape = z.object({
  id: z.uuid(),
  game: z.string(),
  /** For a game that was added: the hash of the package that it was played with. */
  package: z.string().optional(),
  rated: z.boolean(),
  /** There when no person saw it to its end. It then has no places, and counts for nothing. */
  abandoned: z.literal(true).optional(),
  /** There when its players won or lost it together. They then all have place 1. */
  together: z.enum(['won', 'lost']).optional(),
  /** In a room's message alone: it waits for the database, and has no ratings or replay yet. */
  pending: z.literal(true).optional(),
  /** Absent in an abandoned match, and in one from before it was kept. */
  ending: endingShape.optional(),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime(),
  /** In seat order. */
  players: z.array(
    z.object({
      username: z.string(),
      /** The account is gone, and `username` is a stand-in that nobody can have. */
      deleted: z.boolean(),
      /** The bot's level; null for a person. */
      bot: z.enum(BOT_LEVELS).nullable(),
      /** There for a program that a player owns. */
      botAccount: z.literal(true).optional(),
      /** From 0, in a match between teams. */
      team: z.int().optional(),
      /** Null in an abandoned match. */
      place: z.int().nullable(),
      score: z.int(),
      /** The rating in this game, or in its team matches; null when the match is unrated. */
      eloBefore: z.int().nullable(),
      eloAfter: z.int().nullable(),
      /** The ids of the achievements that this match earned the player. */
      achievements: z.array(z.string()),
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
  /** A fingerprint of all the rest, by which an edited file is noticed. */
  checksum: z.uint32(),
});
export type Replay = z.infer<typeof replayShape>;

/** The query of `GET /api/players/:username/matches`. */
export const historyQueryShape = pageShape.extend({
  /** Every game when left out. */
  game: z.string().optional(),
});
export type HistoryQuery = z.infer<typeof historyQueryShape>;

/** Its answer. A private room's match is listed only to a caller who played in it. */
export const historyShape = z.object({
  /** Newest first. */
  matches: z.array(matchResultShape),
  /** Whether another page follows. */
  more: z.boolean(),
});
export type History = z.infer<typeof historyShape>;
