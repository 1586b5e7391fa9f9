import type { SelectQueryBuilder } from 'typeorm';
import type { History, HistoryQuery } from '#shared/protocol/matches';
import type { Queries } from '../database/connection.ts';
import { MatchEntity } from './match-entities.ts';
import type { StoredMatch } from './match-entities.ts';
import { resultsOf } from './read-result.ts';

/** A player's matches as `played`, joined to their `seat`: newest first, in the order of an index. */
export function matchesOf(queries: Queries, playerId: string): SelectQueryBuilder<StoredMatch> {
  return queries
    .createQueryBuilder(MatchEntity, 'played')
    .innerJoin('match_players', 'seat', 'seat.matchId = played.id')
    .where('seat.playerId = :playerId', { playerId })
    .orderBy('seat.endedAt', 'DESC')
    .addOrderBy('seat.matchId', 'DESC');
}

/** One page of a player's matches, less the private ones in which the caller did not play. */
export async function readHistory(
  queries: Queries,
  playerId: string,
  { game, limit, offset }: HistoryQuery,
  callerId: string | undefined,
): Promise<History> {
  // With the time, the caller's seat is one look-up. Without it, SQLite walks all of their seats.
  const query = matchesOf(queries, playerId).andWhere(
    `(NOT played.private OR EXISTS (
      SELECT 1 FROM match_players caller
      WHERE caller.player_id = :callerId
        AND caller.ended_at = played.ended_at AND caller.match_id = played.id))`,
    { callerId: callerId ?? null },
  );
  if (game) query.andWhere('seat.game = :game', { game });
  const matches = await query
    .offset(offset)
    .limit(limit + 1)
    .getMany();
  return {
    matches: await resultsOf(queries, matches.slice(0, limit)),
    more: matches.length > limit,
  };
}
