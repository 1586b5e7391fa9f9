import { LIMITS } from '#shared/protocol/limits';
import type { RatingHistory } from '#shared/protocol/players';
import type { Queries } from '../database/connection.ts';
import { MatchPlayerEntity } from '../matches/match-entities.ts';
import { STARTING_ELO } from './elo.ts';

/** The course of a player's rating in one game, or else overall. */
export async function readRatingHistory(
  queries: Queries,
  playerId: string,
  game: string | undefined,
): Promise<RatingHistory> {
  const latest = await queries.find(MatchPlayerEntity, {
    where: { playerId, rated: true, ...(game ? { game } : {}) },
    order: { endedAt: 'DESC' },
    take: LIMITS.ratingPoints,
  });
  const seats = latest.toReversed();
  return {
    start: seats[0]?.[game ? 'eloBefore' : 'overallBefore'] ?? STARTING_ELO,
    points: seats.flatMap((seat) => {
      const elo = game ? seat.eloAfter : seat.overallAfter;
      return elo === null ? [] : { at: new Date(seat.endedAt).toISOString(), elo };
    }),
  };
}
