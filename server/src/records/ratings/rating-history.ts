import { MoreThan } from 'typeorm';
import { LIMITS } from '#shared/protocol/limits';
import type { RatingHistory } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import { MatchPlayerEntity } from '../matches/match-entities.ts';
import type { Player } from '#server/people/players/player-entity';
import { STARTING_ELO } from './elo.ts';

/** The course of a player's rating in one game, or else overall, since it was last reset. */
export async function readRatingHistory(
  queries: Queries,
  { id: playerId, ratedSince }: Player,
  game: string | undefined,
): Promise<RatingHistory> {
  const latest = await queries.find(MatchPlayerEntity, {
    where: { playerId, rated: true, endedAt: MoreThan(ratedSince), ...(game ? { game } : {}) },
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
