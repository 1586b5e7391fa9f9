import { MoreThan } from 'typeorm';
import { LIMITS } from '#shared/protocol/limits';
import type { RatingHistory } from '#shared/protocol/players';
import { STARTING_ELO, type Player } from '#server/people/players/player-entity';
import type { Queries } from '#server/platform/database/connection';
import { dayOf } from '#server/platform/time/clock';
import { MatchPlayerEntity } from '../matches/match-entities.ts';

/**
 * The course of a player's rating in one game, or else overall, since it was last reset. Others
 * get only each day's last rating: two players' equal times would give away a private match.
 */
export async function readRatingHistory(
  queries: Queries,
  { id: playerId, ratedSince }: Player,
  game: string | undefined,
  callerId: string | undefined,
): Promise<RatingHistory> {
  const latest = await queries.find(MatchPlayerEntity, {
    where: { playerId, rated: true, endedAt: MoreThan(ratedSince), ...(game ? { game } : {}) },
    order: { endedAt: 'DESC' },
    take: LIMITS.ratingPoints,
  });
  const seats = latest.toReversed();
  const points = seats.flatMap((seat) => {
    const elo = game ? seat.eloAfter : seat.overallAfter;
    const at = callerId === playerId ? new Date(seat.endedAt).toISOString() : dayOf(seat.endedAt);
    return elo === null ? [] : { at, elo };
  });
  return {
    start: seats[0]?.[game ? 'eloBefore' : 'overallBefore'] ?? STARTING_ELO,
    points: points.filter(({ at }, index) => callerId === playerId || at !== points[index + 1]?.at),
  };
}
