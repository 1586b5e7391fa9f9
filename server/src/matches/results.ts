import { In } from 'typeorm';
import { hashSeed } from '#shared/kit/random';
import type { MatchResult } from '#shared/protocol/matches';
import type { Queries } from '../database/connection.ts';
import type { Database } from '../database/database.ts';
import { isDuplicate } from '../database/failures.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import type { Player } from '../players/player-entity.ts';
import { settle } from '../ratings/settle.ts';
import type { FinishedMatch } from './finished-match.ts';
import { MatchEntity, MatchPlayerEntity, RecordEntity } from './match-entities.ts';
import type { StoredMatch, StoredSeat } from './match-entities.ts';
import { readResult, resultOf } from './read-result.ts';
import { packRecord } from './record-packing.ts';

const UNRATED = { eloBefore: null, eloAfter: null, overallBefore: null, overallAfter: null };

/** Locks in order of id, so that matches with shared players take turns and never deadlock. */
function lockPlayers(queries: Queries, { seats }: FinishedMatch): Promise<Player[]> {
  // On SQLite the transaction already has the whole file.
  const locksRows = queries.dataSource.options.type === 'postgres';
  return queries.find(PlayerEntity, {
    where: { id: In(seats.flatMap(({ playerId }) => playerId ?? [])) },
    order: { id: 'ASC' },
    lock: locksRows ? { mode: 'for_no_key_update' } : undefined,
  });
}

async function write(
  queries: Queries,
  finished: FinishedMatch,
  gzip: Buffer,
): Promise<MatchResult> {
  const { id: matchId, game, seats, record } = finished;
  const players = await lockPlayers(queries, finished);
  const entrants = seats.flatMap((seat) =>
    players.filter(({ id }) => id === seat.playerId).map((player) => ({ ...seat, player })),
  );
  // Points must come from somebody, so a bot or a deleted player leaves the match unrated.
  const rated = finished.rated && seats.length > 1 && players.length === seats.length;
  const endedAt = Date.parse(finished.endedAt);
  const match: StoredMatch = {
    id: matchId,
    game,
    source: finished.source,
    rated,
    private: finished.private,
    startedAt: Date.parse(finished.startedAt),
    endedAt,
  };
  await queries.insert(MatchEntity, match);
  await queries.insert(RecordEntity, { matchId, seedHash: hashSeed(record.seed), gzip });

  const moves = await settle(queries, { game, rated, endedAt, entrants, standings: seats });
  const stored = seats.map((seat, index): StoredSeat => {
    const entrant = entrants.findIndex(({ player }) => player.id === seat.playerId);
    const playerId = entrant < 0 ? null : seat.playerId;
    const move = rated ? moves[entrant] : undefined;
    return { ...seat, matchId, seat: index, playerId, endedAt, ...(move ?? UNRATED) };
  });
  await queries.insert(MatchPlayerEntity, stored);
  return resultOf(match, stored);
}

/** Where finished matches go. */
export class Results {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Stores the result, the record, the ratings and the statistics in one transaction. A match
   * that is already stored changes nothing, and gives the result that it had.
   */
  async store(match: FinishedMatch): Promise<MatchResult> {
    const gzip = await packRecord(match.record);
    try {
      return await this.#database.transaction((queries) => write(queries, match, gzip));
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      const earlier = await this.#database.read((queries) => readResult(queries, match.id));
      if (!earlier) throw error;
      return earlier;
    }
  }
}
