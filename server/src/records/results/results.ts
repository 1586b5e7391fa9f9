import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { at } from '#shared/kit/at';
import type { MatchHandler } from '#shared/kit/match-handler';
import { hashSeed } from '#shared/kit/random';
import { verdictFor } from '#shared/kit/standings';
import type { MatchResult } from '#shared/protocol/matches';
import { lockPlayers } from '#server/people/players/find-players';
import type { Database, Queries, Work } from '#server/platform/database/connection';
import { isDuplicate, isOutage } from '#server/platform/database/failures';
import { award } from '../achievements/subject.ts';
import type { InstalledGames } from '../games/installed-games.ts';
import { togetherIn, type FinishedMatch } from '../matches/finished-match.ts';
import {
  DELETED_NAME,
  MatchClassEntity,
  MatchEntity,
  MatchPlayerEntity,
  RecordEntity,
  type StoredMatch,
  type StoredSeat,
} from '../matches/subject.ts';
import { recount } from '../ratings/rank-counts.ts';
import { rateMatch } from '../ratings/rate-match.ts';
import { readResult, resultsOf } from './read-result.ts';

const UNRATED = { eloBefore: null, eloAfter: null, overallBefore: null, overallAfter: null };

async function write(
  queries: Queries,
  finished: FinishedMatch,
  gzip: Buffer,
  handler: MatchHandler | undefined,
): Promise<MatchResult> {
  const { id: matchId, game, seats, record, abandoned = false } = finished;
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  const players = await lockPlayers(queries, ids);
  const people = seats.flatMap((seat) => {
    const { playerId } = seat;
    return playerId === null
      ? []
      : {
          ...seat,
          playerId,
          verdict: verdictFor(seat, seats),
          player: players.find(({ id }) => id === playerId),
        };
  });
  const together = togetherIn(finished) ?? null;
  // Points must come from somebody, so a bot leaves the match unrated.
  const rated = finished.rated && seats.length > 1 && people.length === seats.length && !together;
  const endedAt = Date.parse(finished.endedAt);
  const repeated = { game, rated, private: finished.private, endedAt };
  const [source, startedAt] = [finished.source, Date.parse(finished.startedAt)];
  const match: StoredMatch = {
    ...repeated,
    id: matchId,
    source,
    abandoned,
    together,
    startedAt,
    package: finished.package ?? null,
    ending: finished.ending ? JSON.stringify(finished.ending) : null,
  };
  // An abandoned match has counted in nothing, so its real result can simply take its place.
  if (!abandoned) await queries.delete(MatchEntity, { id: matchId, abandoned: true });
  await queries.insert(MatchEntity, match);
  for (const classId of finished.classes ?? [])
    await queries.insert(MatchClassEntity, { matchId, classId });
  await queries.insert(RecordEntity, { matchId, seedHash: hashSeed(record.seed), gzip });

  const solo = finished.solo === true;
  // A private match would give away who played with whom.
  const played = {
    game,
    rated,
    solo,
    endedAt,
    people,
    replay: solo || !finished.private ? matchId : null,
  };
  const { changes, lines } = abandoned
    ? { changes: [], lines: [] }
    : await rateMatch(queries, played);
  const stored = seats.map((seat, index): StoredSeat => {
    const person = people.find(({ playerId }) => playerId === seat.playerId);
    return {
      ...seat,
      // They may have been renamed since they left the match.
      username: person?.player?.username ?? seat.username,
      ...(person && !person.player && { playerId: null, username: DELETED_NAME }),
      ...(rated ? at(changes, index) : UNRATED),
      matchId,
      seat: index,
      team: seat.team ?? null,
      won: !abandoned && verdictFor(seat, seats) === 'win',
      forfeited: record.commands.some((one) => one.type === 'forfeit' && one.seat === index),
      ...repeated,
    };
  });
  await queries.insert(MatchPlayerEntity, stored);
  if (!abandoned) await award(queries, finished, stored, handler);
  const result = at(await resultsOf(queries, [match]), 0);
  await recount(queries, lines);
  return result;
}

/** Where finished matches go. */
export class Results {
  constructor(
    private readonly database: Database,
    private readonly games?: Pick<InstalledGames, 'version'>,
  ) {}

  /**
   * Stores the result, record, ratings, statistics and achievements in one transaction. A match
   * that is already stored changes nothing, and gives the result that it had, unless that was
   * only an abandoned one.
   *
   * @param first runs before the rest, in the same transaction
   */
  async store(match: FinishedMatch, first?: Work<void>): Promise<MatchResult> {
    const gzip = await promisify(zlib.gzip)(JSON.stringify(match.record));
    // A result counts even when its game can no longer be loaded.
    const { handler } =
      (await this.games?.version(match.game, match.package).catch((error: unknown) => {
        if (isOutage(error)) throw error;
      })) ?? {};
    try {
      return await this.database.transaction(async (queries) => {
        await first?.(queries);
        return write(queries, match, gzip, handler);
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      const earlier = await this.database.read((queries) => readResult(queries, match.id));
      if (!earlier) throw error;
      return earlier;
    }
  }
}
