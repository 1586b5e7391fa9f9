import { Between, MoreThan } from 'typeorm';
import type { Stats } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import { CountEntity, OVERALL } from './rating-entities.ts';
import type { Board, Count } from './rating-entities.ts';

// A line's sort key is its value followed by the first byte of its player's id, which orders equals.
// Lines are counted in buckets of keys of four sizes, each holding FAN_OUT of the next. A rank or a
// page's start is then a sum over a few hundred counts, however many players or distinct values
// exist. The smallest size splits a tie: every newcomer's first match ends on one of a few ratings.
const FAN_OUT = 256;
export const KEYS_PER_VALUE = FAN_OUT;
const WIDEST = KEYS_PER_VALUE * FAN_OUT * FAN_OUT;
const VALUE_SPANS = [WIDEST, KEYS_PER_VALUE * FAN_OUT, KEYS_PER_VALUE];
export const SPANS = [...VALUE_SPANS, 1];

/** A line that is new (no `before`), changed, or gone (no `after`). */
export interface LineChange {
  playerId: string;
  game: string;
  before?: Stats;
  after?: Stats;
}

export function boardsOf(game: string): Board[] {
  const byElo: Board = { game, measure: 'elo' };
  return game === OVERALL ? [byElo] : [byElo, { game, measure: 'highestScore' }];
}

function sortKey(value: number, playerId: string): number {
  return value * KEYS_PER_VALUE + Number.parseInt(playerId.slice(0, 2), 16);
}

/** The net change of every count that changes, in one order that all processes share. */
function differences(changes: readonly LineChange[]): Count[] {
  const counts = new Map<string, Count>();
  const add = (board: Board, sorted: number, players: number): void => {
    for (const span of SPANS) {
      const bucket = Math.floor(sorted / span);
      const key = [board.game, board.measure, span, bucket].join(' ');
      const sum = players + (counts.get(key)?.players ?? 0);
      counts.set(key, { ...board, span, bucket, players: sum });
    }
  };
  for (const { playerId, game, before, after } of changes) {
    for (const board of boardsOf(game)) {
      const isOn = (line: Stats): boolean => board.measure !== 'elo' || line.gamesPlayed > 0;
      if (before && isOn(before)) add(board, sortKey(before[board.measure], playerId), -1);
      if (after && isOn(after)) add(board, sortKey(after[board.measure], playerId), 1);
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
  for (const span of VALUE_SPANS) {
    const own = Math.floor((value * KEYS_PER_VALUE) / span);
    const lastSibling = (Math.floor(own / FAN_OUT) + 1) * FAN_OUT - 1;
    const bucket = span === WIDEST ? MoreThan(own) : Between(own + 1, lastSibling);
    above += (await queries.sum(CountEntity, 'players', { ...board, span, bucket })) ?? 0;
  }
  return above;
}

/** Where to start reading a board in order to reach the line at some offset. */
interface Start {
  /** That line's value, and how many lines have a higher one. */
  value: number;
  above: number;
  /** Of the lines with that value, read those from this id down, less the first `skip`. */
  playerId: string;
  skip: number;
}

/** @returns undefined when the offset is past the board's end */
export async function locate(
  queries: Queries,
  board: Board,
  offset: number,
): Promise<Start | undefined> {
  let passed = 0;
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
      .getRawMany<{ bucket: number | string; players: number }>();
    let holder: number | undefined;
    for (const { bucket, players } of counts) {
      if (passed + players > offset || (span !== WIDEST && Number(bucket) === first)) {
        holder = Number(bucket);
        break;
      }
      passed += players;
    }
    if (holder === undefined && span === WIDEST) return undefined;
    // On PostgreSQL a result may have moved the line since the last query: read on from the end.
    found = holder ?? first;
    if (span === KEYS_PER_VALUE) above = passed;
  }
  const value = Math.floor(found / KEYS_PER_VALUE);
  const firstByte = (found - value * KEYS_PER_VALUE).toString(16).padStart(2, '0');
  const playerId = `${firstByte}ffffff-ffff-ffff-ffff-ffffffffffff`;
  return { value, above, playerId, skip: offset - passed };
}
