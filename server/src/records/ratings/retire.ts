import { LessThan } from 'typeorm';
import type { Queries } from '#server/platform/database/connection';
import type { Player } from '#server/people/players/player-entity';
import { STARTING_ELO } from './elo.ts';
import { recount } from './rank-counts.ts';
import { LineEntity, OVERALL, PartingRatingEntity } from './rating-entities.ts';

/** Far longer than any match. */
const PARTING_KEPT_MS = 24 * 60 * 60 * 1000;

/** Takes a locked player off every leaderboard, and leaves their ratings for a match under way. */
export async function retire(queries: Queries, { id: playerId }: Player): Promise<void> {
  const now = Date.now();
  const lines = await queries.findBy(LineEntity, { playerId });
  await queries.delete(PartingRatingEntity, { leftAt: LessThan(now - PARTING_KEPT_MS) });
  for (const { game, elo } of lines) {
    await queries.insert(PartingRatingEntity, { playerId, game, elo, leftAt: now });
  }
  await queries.delete(LineEntity, { playerId });
  await recount(
    queries,
    lines.map((before) => ({ playerId, game: before.game, before })),
  );
}

/** The ratings that a deleted player had, in one game and overall. */
export async function partingRatings(
  queries: Queries,
  playerId: string,
  game: string,
): Promise<{ inGame: number; overall: number }> {
  const kept = await queries.findBy(PartingRatingEntity, { playerId });
  const eloIn = (board: string): number =>
    kept.find((rating) => rating.game === board)?.elo ?? STARTING_ELO;
  return { inGame: eloIn(game), overall: eloIn(OVERALL) };
}
