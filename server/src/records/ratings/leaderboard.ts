import { In } from 'typeorm';
import type { Leaderboard, LeaderboardEntry } from '#shared/protocol/leaderboard';
import type { Page } from '#shared/protocol/paging';
import { PlayerEntity, statsOf } from '#server/people/players/player-entity';
import type { Queries } from '#server/platform/database/connection';
import { dayOf } from '#server/platform/time/clock';
import { countAbove, countAll, locate, recount } from './rank-counts.ts';
import { LineEntity, type Board, type GameStats } from './rating-entities.ts';

type RankedLine = GameStats & { rank: number };

async function linesOn(queries: Queries, board: Board, page: Page): Promise<RankedLine[]> {
  const { game, measure } = board;
  const start = await locate(queries, board, page.offset);
  if (!start) return [];
  const lines = await queries
    .createQueryBuilder(LineEntity, 'line')
    .where({ game })
    .andWhere(`(line.${measure}, line.playerId) <= (:value, :playerId)`, start)
    .orderBy(`line.${measure}`, 'DESC')
    .addOrderBy('line.playerId', 'DESC')
    .offset(start.skip)
    .limit(page.limit)
    .getMany();
  let { value } = start;
  let rank = start.above + 1;
  return lines.map((line, index) => {
    if (line[measure] !== value) rank = page.offset + index + 1;
    value = line[measure];
    return { ...line, rank };
  });
}

async function lineOf(queries: Queries, board: Board, playerId: string): Promise<RankedLine[]> {
  const line = await queries.findOneBy(LineEntity, { playerId, game: board.game });
  return line
    ? [{ ...line, rank: 1 + (await countAbove(queries, board, line[board.measure])) }]
    : [];
}

/** One page of a board, with the line of the player who asks. */
export async function readLeaderboard(
  queries: Queries,
  board: Board,
  page: Page,
  playerId: string | undefined,
): Promise<Leaderboard> {
  const lines = await linesOn(queries, board, page);
  const own = playerId === undefined ? [] : await lineOf(queries, board, playerId);
  const ids = [...lines, ...own].map((line) => line.playerId);
  const players = await queries.findBy(PlayerEntity, { id: In(ids) });
  const named = (line: RankedLine): LeaderboardEntry[] =>
    players
      .filter(({ id }) => id === line.playerId)
      .map(({ username, lastActive }) => ({
        rank: line.rank,
        username,
        ...statsOf(line),
        lastActive: dayOf(lastActive),
      }));
  return {
    players: lines.flatMap(named),
    total: await countAll(queries, board),
    me: own.flatMap(named)[0] ?? null,
  };
}

/** Takes a locked player off every leaderboard. @returns the lines that they had */
export async function removeFromBoards(queries: Queries, playerId: string): Promise<GameStats[]> {
  const lines = await queries.findBy(LineEntity, { playerId });
  await queries.delete(LineEntity, { playerId });
  await recount(
    queries,
    lines.map((before) => ({ playerId, game: before.game, before })),
  );
  return lines;
}
