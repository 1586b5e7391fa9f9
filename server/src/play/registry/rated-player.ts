import type { Identity } from '#server/platform/http/route';
import type { Ratings } from '#server/records/ratings/ratings';

/** A player about to sit down, with what the database says of them. Plain JSON. */
export interface RatedPlayer extends Identity {
  /** In the room's game. */
  elo: number;
  /** Whether they have gained all that a day allows outside quick match. */
  reachedDailyLimit: boolean;
  /** What they asked to bring, unchecked. */
  loadout?: unknown;
}

export async function ratedPlayerOf(
  { id, username, signIn }: Identity,
  game: string,
  ratings: Ratings,
): Promise<RatedPlayer> {
  const [elo, reachedDailyLimit] = await Promise.all([
    ratings.eloOf(id, game),
    ratings.reachedDailyLimit(id),
  ]);
  return { id, username, signIn, elo, reachedDailyLimit };
}
