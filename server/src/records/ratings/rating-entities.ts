import { STATS_COLUMNS } from '#server/people/players/player-entity';
import {
  bigint,
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';

/** A player's rating in one game, with the figures of all their matches in it. */
export const RatingEntity = table('ratings', {
  playerId: idOf('players').primary(),
  game: text().primary(),
  ...STATS_COLUMNS,
});
export type GameStats = RowOf<typeof RatingEntity>;

/** Stands for the game on the overall leaderboard. No game can have this id. */
export const OVERALL = '*';
/** Put before the game of a line that no board shows. */
export const HIDDEN = '!';
/** Put before the game of a bot account's line, and after `HIDDEN`. */
export const BOTS = '@';

/**
 * A player's line on a leaderboard, with the figures of their rated matches and their best solo
 * score. With no rated match it is on the board by score alone. It has no
 * cascade: whoever deletes a line must take it out of the counts too.
 */
export const LineEntity = table(
  'leaderboard_lines',
  {
    playerId: idOf('players', 'NO ACTION').primary(),
    game: text().primary(),
    ...STATS_COLUMNS,
    /** The id of the match of `highestScore`, unless that was private. */
    bestMatch: text().nullable(),
  },
  [
    { name: 'lines_by_elo', columns: ['game', 'elo', 'playerId'] },
    { name: 'lines_by_score', columns: ['game', 'highestScore', 'playerId'] },
  ],
);

/** How many lines have a sort key from `bucket × span` up to, but not including, the next bucket. */
export const CountEntity = table('leaderboard_counts', {
  game: text().primary(),
  measure: text<'elo' | 'highestScore'>().primary(),
  span: integer.primary(),
  bucket: bigint.primary(),
  players: integer,
});
export type Count = RowOf<typeof CountEntity>;

/** One order of one game's lines. */
export type Board = Pick<Count, 'game' | 'measure'>;

/** A deleted player's rating, with no name, so that a match which they left is still rated fairly. */
export const PartingRatingEntity = table('parting_ratings', {
  playerId: uuid.primary(),
  game: text().primary(),
  elo: integer,
  leftAt: time,
});
