import * as z from 'zod';
import { pageShape } from './paging.ts';
import { statsShape } from './players.ts';

export const leaderboardQueryShape = pageShape.extend({
  /** Overall when left out. */
  game: z.string().optional(),
  /** One of the game's `leaderboards`; the overall board is by `elo` alone. */
  by: z.enum(['elo', 'highestScore']).default('elo'),
});

const entryShape = statsShape.extend({
  /** Equals share a rank. */
  rank: z.int(),
  username: z.string(),
  lastActive: z.iso.datetime(),
});
export type LeaderboardEntry = z.infer<typeof entryShape>;

export const leaderboardShape = z.object({
  players: z.array(entryShape),
  total: z.int(),
  /** The caller's own line, when signed in and on this board. */
  me: entryShape.nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardShape>;
