import type { Identity } from '#server/platform/http/route';
import type { Ratings } from '#server/records/ratings/ratings';

/** A player about to sit down, with what the database says of them. Plain JSON. */
export interface RatedPlayer extends Identity {
  /** In the room's game. */
  elo: number;
  /** In its team matches. */
  teamElo?: number;
  /** The team that quick match has put them on, and the friend whom they queued with. */
  team?: number;
  partnerId?: string;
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
  const [[elo, teamElo], reachedDailyLimit, isBot] = await Promise.all([
    ratings.elosOf(id, game),
    ratings.reachedDailyLimit(id),
    ratings.isBot(id),
  ]);
  return { id, username, signIn, elo, teamElo, reachedDailyLimit, ...(isBot && { isBot }) };
}
