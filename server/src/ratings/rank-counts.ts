import { Between, MoreThan } from 'typeorm';
import type { Stats } from '#shared/protocol/players';
import type { Queries } from '../database/connection.ts';
import { CountEntity, OVERALL } from './rating-entities.ts';
import type { Board, Count } from './rating-entities.ts';

// A board's lines are counted in buckets of three sizes, each holding FAN_OUT of the next. A rank
// is then a sum over a few hundred counts at most, however many players or distinct values exist.
const FAN_OUT = 256;
const WIDEST = FAN_OUT * FAN_OUT;
const SPANS = [WIDEST, FAN_OUT, 1];

/** A line that is new (no `before`), changed, or gone (no `after`). */
export interface LineChange {
  game: string;
  before?: Stats;
  after?: Stats;
}

function boardsOf(game: string): Board[] {
  const byElo: Board = { game, measure: 'elo' };
  return game === OVERALL ? [byElo] : [byElo, { game, measure: 'highestScore' }];
}

/** The net change of every count that changes, in one order that all processes share. */
function differences(changes: readonly LineChange[]): Count[] {
  const counts = new Map<string, Count>();
  const add = (board: Board, value: number, players: number): void => {
    for (const span of SPANS) {
      const bucket = Math.floor(value / span);
      const key = [board.game, board.measure, span, bucket].join(' ');
      const sum = players + (counts.get(key)?.players ?? 0);
      counts.set(key, { ...board, span, bucket, players: sum });
    }
  };
  for (const { game, before, after } of changes) {
    for (const board of boardsOf(game)) {
      if (before) add(board, before[board.measure], -1);
      if (after) add(board, after[board.measure], 1);
    }
  }
  return [...counts]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, count]) => count)
    .filter(({ players }) => players !== 0);
}

/**
 * Call once in a transaction, after its other locks: that and the fixed order rule out deadlock.
 * Most matches share some of these rows, so each query that follows keeps other results waiting.
 */
export async function recount(queries: Queries, changes: readonly LineChange[]): Promise<void> {
  const counts = differences(changes);
  if (counts.length === 0) return;
  const { driver } = queries.dataSource;
  const values: unknown[] = [];
  const bind = (value: unknown): string => driver.createParameter('', values.push(value) - 1);
  const rows = counts.map(
    ({ game, measure, span, bucket, players }) =>
      `(${[game, measure, span, bucket, players].map(bind).join(', ')})`,
  );
  await queries.query(
    `INSERT INTO leaderboard_counts (game, measure, span, bucket, players) VALUES ${rows.join(', ')}
     ON CONFLICT (game, measure, span, bucket)
     DO UPDATE SET players = leaderboard_counts.players + excluded.players`,
    values,
  );
}

export async function countAll(queries: Queries, board: Board): Promise<number> {
  return (await queries.sum(CountEntity, 'players', { ...board, span: WIDEST })) ?? 0;
}

/** How many lines have a higher value. */
export async function countAbove(queries: Queries, board: Board, value: number): Promise<number> {
  let above = 0;
  for (const span of SPANS) {
    const own = Math.floor(value / span);
    const lastSibling = (Math.floor(own / FAN_OUT) + 1) * FAN_OUT - 1;
    const bucket = span === WIDEST ? MoreThan(own) : Between(own + 1, lastSibling);
    above += (await queries.sum(CountEntity, 'players', { ...board, span, bucket })) ?? 0;
  }
  return above;
}

/** The value of the line at an offset from the top, and how many lines have a higher one. */
export async function locate(
  queries: Queries,
  board: Board,
  offset: number,
): Promise<{ value: number; above: number } | undefined> {
  let above = 0;
  let found = 0;
  for (const span of SPANS) {
    const first = found * FAN_OUT;
    const within = span === WIDEST ? {} : { bucket: Between(first, first + FAN_OUT - 1) };
    const counts = await queries
      .createQueryBuilder(CountEntity, 'counts')
      .select('counts.bucket', 'bucket')
      .addSelect('counts.players', 'players')
      .where({ ...board, span, ...within })
      .orderBy('counts.bucket', 'DESC')
      .getRawMany<Pick<Count, 'bucket' | 'players'>>();
    let holder: number | undefined;
    for (const { bucket, players } of counts) {
      if (above + players > offset) {
        holder = bucket;
        break;
      }
      above += players;
    }
    if (holder === undefined) return undefined;
    found = holder;
  }
  return { value: found, above };
}
