import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { at } from '#shared/kit/at';
import type { MatchHandler } from '#shared/kit/match-handler';
import { hashSeed } from '#shared/kit/random';
import type { MatchResult } from '#shared/protocol/matches';
import { award } from '../achievements/award.ts';
import type { Queries, Work } from '#server/platform/database/connection';
import type { Database } from '#server/platform/database/database';
import { isDuplicate } from '#server/platform/database/failures';
import { afterMatch } from '../games/after-match.ts';
import type { InstalledGame } from '../games/catalog.ts';
import { lockPlayers } from '#server/people/players/lock-players';
import { recount } from '../ratings/rank-counts.ts';
import { settle } from '../ratings/settle.ts';
import { isWin } from '../ratings/stats.ts';
import type { FinishedMatch } from './finished-match.ts';
import { DELETED_NAME, MatchEntity, MatchPlayerEntity, RecordEntity } from './match-entities.ts';
import type { StoredMatch, StoredSeat } from './match-entities.ts';
import { readResult, resultsOf } from './read-result.ts';

const UNRATED = { eloBefore: null, eloAfter: null, overallBefore: null, overallAfter: null };

async function write(
  queries: Queries,
  finished: FinishedMatch,
  gzip: Buffer,
  handler: MatchHandler | undefined,
): Promise<MatchResult> {
  const { id: matchId, game, seats, record, abandoned = false } = finished;
  const players = await lockPlayers(
    queries,
    seats.flatMap(({ playerId }) => playerId ?? []),
  );
  const entrants = seats.flatMap(({ playerId, place, score }) =>
    playerId === null
      ? []
      : { playerId, place, score, player: players.find(({ id }) => id === playerId) },
  );
  // Points must come from somebody, so a bot leaves the match unrated.
  const rated = finished.rated && seats.length > 1 && entrants.length === seats.length;
  const endedAt = Date.parse(finished.endedAt);
  const match: StoredMatch = {
    id: matchId,
    game,
    source: finished.source,
    rated,
    private: finished.private,
    abandoned,
    startedAt: Date.parse(finished.startedAt),
    endedAt,
  };
  // An abandoned match has counted in nothing, so its real result can simply take its place.
  if (!abandoned) await queries.delete(MatchEntity, { id: matchId, abandoned: true });
  await queries.insert(MatchEntity, match);
  await queries.insert(RecordEntity, { matchId, seedHash: hashSeed(record.seed), gzip });

  const settlement = { game, rated, endedAt, entrants, standings: seats };
  const { moves, lines } = abandoned ? { moves: [], lines: [] } : await settle(queries, settlement);
  const stored = seats.map((seat, index): StoredSeat => {
    const entrant = entrants.find(({ playerId }) => playerId === seat.playerId);
    return {
      ...seat,
      // They may have been renamed since they left the match.
      username: entrant?.player?.username ?? seat.username,
      ...(entrant && !entrant.player && { playerId: null, username: DELETED_NAME }),
      ...(rated ? at(moves, index) : UNRATED),
      matchId,
      seat: index,
      won: !abandoned && isWin(seat, seats),
      game,
      rated,
      private: finished.private,
      endedAt,
    };
  });
  await queries.insert(MatchPlayerEntity, stored);
  if (!abandoned) {
    await award(queries, finished, stored);
    if (handler) await afterMatch(queries, handler, finished, stored);
  }
  const result = at(await resultsOf(queries, [match]), 0);
  await recount(queries, lines);
  return result;
}

/** Where finished matches go. */
export class Results {
  readonly #database: Database;
  readonly #games: readonly InstalledGame[];

  constructor(database: Database, games: readonly InstalledGame[] = []) {
    this.#games = games;
    this.#database = database;
  }

  /**
   * Stores the result, record, ratings, statistics and achievements in one transaction. A match
   * that is already stored changes nothing, and gives the result that it had, unless that was
   * only an abandoned one.
   *
   * @param first runs before the rest, in the same transaction
   */
  async store(match: FinishedMatch, first?: Work<void>): Promise<MatchResult> {
    const gzip = await promisify(zlib.gzip)(JSON.stringify(match.record));
    const handler = this.#games.find(({ manifest }) => manifest.id === match.game)?.handler;
    try {
      return await this.#database.transaction(async (queries) => {
        await first?.(queries);
        return write(queries, match, gzip, handler);
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      const earlier = await this.#database.read((queries) => readResult(queries, match.id));
      if (!earlier) throw error;
      return earlier;
    }
  }
}
