import type { SelectQueryBuilder } from 'typeorm';
import type { History, HistoryQuery } from '#shared/protocol/matches';
import type { Queries } from '#server/platform/database/connection';
import { MatchEntity, MatchPlayerEntity } from './match-entities.ts';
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
  // An index of seats alone gives the page, so a hidden or skipped match is never read. With the
  // time, the caller's seat is one look-up; without it, SQLite walks all of their seats.
  const page = queries
    .createQueryBuilder(MatchPlayerEntity, 'seat')
    .select('seat.matchId')
    .where('seat.playerId = :playerId', { playerId })
    .andWhere(
      `(NOT seat.private OR EXISTS (
        SELECT 1 FROM match_players caller
        WHERE caller.player_id = :callerId
          AND caller.ended_at = seat.ended_at AND caller.match_id = seat.match_id))`,
      { callerId: callerId ?? null },
    )
    .orderBy('seat.endedAt', 'DESC')
    .addOrderBy('seat.matchId', 'DESC')
    .offset(offset)
    .limit(limit + 1);
  if (game) page.andWhere('seat.game = :game', { game });
  const matches = await queries
    .createQueryBuilder(MatchEntity, 'played')
    .where(`played.id IN (${page.getQuery()})`, page.getParameters())
    .orderBy('played.endedAt', 'DESC')
    .addOrderBy('played.id', 'DESC')
    .getMany();
  return {
    matches: await resultsOf(queries, matches.slice(0, limit)),
    more: matches.length > limit,
  };
}
