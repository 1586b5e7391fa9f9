import * as z from 'zod';
import { pageShape } from './paging.ts';
import { statsShape } from './players.ts';

export const leaderboardQueryShape = pageShape.extend({
  /** Overall when left out. */
  game: z.string().optional(),
  /** One of the game's `leaderboards`, or `teamElo` where it has teams; the overall board is by `elo` alone. */
  by: z.enum(['elo', 'highestScore', 'teamElo']).default('elo'),
  /** The bot accounts' board, in place of people's. */
  bots: z.stringbool().default(false),
});

const entryShape = statsShape.extend({
  /** Equals share a rank. */
  rank: z.int(),
  username: z.string(),
  lastActive: z.iso.datetime(),
  /** The id of the match of `highestScore`, where anyone may watch it. */
  replay: z.uuid().optional(),
});
export type LeaderboardEntry = z.infer<typeof entryShape>;

export const leaderboardShape = z.object({
  players: z.array(entryShape),
  total: z.int(),
  /** The caller's own line, when signed in and on this board. */
  me: entryShape.nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardShape>;

/** Put after a game's id, it names the rating and the figures of that game's team matches. */
export const TEAMS = ':teams';
