import { EntitySchema } from 'typeorm';
import type { Stats } from '#shared/protocol/players';
import { STATS_COLUMNS } from '#server/people/players/player-entity';
import { references, timeColumn } from '#server/platform/database/columns';

export interface GameStats extends Stats {
  playerId: string;
  game: string;
}

const columns = {
  playerId: { type: 'uuid', name: 'player_id', primary: true },
  game: { type: 'text', primary: true },
  ...STATS_COLUMNS,
} as const;

/** A player's rating in one game, with the figures of all their matches in it. */
export const RatingEntity = new EntitySchema<GameStats>({
  name: 'ratings',
  columns,
  foreignKeys: [references('players', 'playerId')],
});

/** Stands for the game on the overall leaderboard. No game can have this id. */
export const OVERALL = '*';

/** A player's line on a leaderboard, with the figures of their rated matches alone. */
export const LineEntity = new EntitySchema<GameStats>({
  name: 'leaderboard_lines',
  columns,
  indices: [
    { name: 'lines_by_elo', columns: ['game', 'elo', 'playerId'] },
    { name: 'lines_by_score', columns: ['game', 'highestScore', 'playerId'] },
  ],
  // No cascade: whoever deletes a line must take it out of the counts too.
  foreignKeys: [references('players', 'playerId', 'NO ACTION')],
});

/** One order of one game's lines. */
export interface Board {
  game: string;
  measure: 'elo' | 'highestScore';
}

/** How many lines have a sort key from `bucket × span` up to, but not including, the next bucket. */
export interface Count extends Board {
  span: number;
  bucket: number;
  players: number;
}

export const CountEntity = new EntitySchema<Count>({
  name: 'leaderboard_counts',
  columns: {
    game: { type: 'text', primary: true },
    measure: { type: 'text', primary: true },
    span: { type: 'integer', primary: true },
    // PostgreSQL's driver gives a bigint as text.
    bucket: {
      type: 'bigint',
      primary: true,
      transformer: { to: (bucket: unknown) => bucket, from: Number },
    },
    players: { type: 'integer' },
  },
});

/** A deleted player's rating, with no name, so that a match which they left is still rated fairly. */
interface PartingRating {
  playerId: string;
  game: string;
  elo: number;
  leftAt: number;
}

export const PartingRatingEntity = new EntitySchema<PartingRating>({
  name: 'parting_ratings',
  columns: {
    playerId: columns.playerId,
    game: columns.game,
    elo: columns.elo,
    leftAt: timeColumn('left_at'),
  },
});
