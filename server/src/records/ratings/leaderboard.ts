import { In, MoreThan } from 'typeorm';
import type { Leaderboard, LeaderboardEntry } from '#shared/protocol/leaderboard';
import type { Page } from '#shared/protocol/paging';
import { BanEntity, FOR_EVER } from '#server/people/bans/subject';
import { PupilEntity } from '#server/people/classes/class-entities';
import { botsOf, lockPlayers } from '#server/people/players/find-players';
import { BotEntity, PlayerEntity, statsOf } from '#server/people/players/player-entity';
import type { Database, Queries } from '#server/platform/database/connection';
import type { RowOf } from '#server/platform/database/table';
import { dayOf } from '#server/platform/time/clock';
import { countAbove, countAll, locate, recount, type LineChange } from './rank-counts.ts';
import { BOTS, HIDDEN, LineEntity, type Board, type GameStats } from './rating-entities.ts';

type RankedLine = RowOf<typeof LineEntity> & { rank: number };

/** A solo score alone gives no rating. */
const onBoard = ({ measure }: Board): object =>
  measure === 'elo' ? { gamesPlayed: MoreThan(0) } : {};

async function linesOn(queries: Queries, board: Board, page: Page): Promise<RankedLine[]> {
  const { game, measure } = board;
  const start = await locate(queries, board, page.offset);
  if (!start) return [];
  const lines = await queries
    .createQueryBuilder(LineEntity, 'line')
    .where({ game, ...onBoard(board) })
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
  const line = await queries.findOneBy(LineEntity, {
    playerId,
    game: board.game,
    ...onBoard(board),
  });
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
  return withNames(queries, lines, own, await countAll(queries, board));
}

/** What a pupil gets in its place: the hidden lines of their class. */
export async function readClassBoard(
  queries: Queries,
  { game, measure }: Board,
  { offset, limit }: Page,
  ownId: string,
  classId: string,
): Promise<Leaderboard> {
  const pupils = (await queries.findBy(PupilEntity, { classId })).map((one) => one.playerId);
  const playerId = In(
    game.startsWith(BOTS) ? (await botsOf(queries, pupils)).map(({ id }) => id) : pupils,
  );
  const order = { [measure]: 'DESC', playerId: 'DESC' } as const;
  const all = await queries.find(LineEntity, {
    where: { playerId, game: HIDDEN + game, ...onBoard({ game, measure }) },
    order,
  });
  const lines = all.map((line) => ({
    ...line,
    rank: 1 + all.findIndex((one) => one[measure] === line[measure]),
  }));
  const own = lines.filter((line) => line.playerId === ownId);
  return withNames(queries, lines.slice(offset, offset + limit), own, lines.length);
}

async function withNames(
  queries: Queries,
  lines: RankedLine[],
  own: RankedLine[],
  total: number,
): Promise<Leaderboard> {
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
        ...(line.bestMatch !== null && { replay: line.bestMatch }),
      }));
  return {
    players: lines.flatMap(named),
    total,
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
  return lines.map((line) => ({ ...line, game: line.game.replace(HIDDEN, '').replace(BOTS, '') }));
}

/** What goes before the game in this player's lines. */
export async function boardPrefix(queries: Queries, playerId: string): Promise<string> {
  const bot = await queries.findOneBy(BotEntity, { playerId });
  const isHidden =
    (await queries.existsBy(PupilEntity, { playerId: bot?.ownerId ?? playerId })) ||
    (await queries.existsBy(BanEntity, { playerId, kind: 'ban', until: FOR_EVER }));
  return (isHidden ? HIDDEN : '') + (bot ? BOTS : '');
}

/** Hides a locked player's lines while they are banned with no end, and shows them again afterwards. */
export async function syncBoards(queries: Queries, playerId: string): Promise<void> {
  const prefix = await boardPrefix(queries, playerId);
  const changes: LineChange[] = [];
  for (const line of await queries.findBy(LineEntity, { playerId })) {
    const game = prefix + line.game.replace(HIDDEN, '').replace(BOTS, '');
    if (game === line.game) continue;
    await queries.update(LineEntity, { playerId, game: line.game }, { game });
    changes.push({ playerId, game: line.game, before: line }, { playerId, game, after: line });
  }
  await recount(queries, changes);
}

/** For the start: a restored or upgraded database may hold bans that no board knows of. */
export async function syncAllBoards(database: Database): Promise<void> {
  const bans = await database.read((queries) => queries.findBy(BanEntity, { until: FOR_EVER }));
  for (const { playerId } of bans)
    await database.transaction((queries) =>
      lockPlayers(queries, [playerId]).then(() => syncBoards(queries, playerId)),
    );
}
