import type { Queries } from '#server/platform/database/connection';
import { lockPlayers } from '#server/people/players/lock-players';
import { PlayerEntity } from '#server/people/players/player-entity';
import { STARTING_ELO } from './elo.ts';
import { recount } from './rank-counts.ts';
import { LineEntity, RatingEntity } from './rating-entities.ts';

/** Makes a player a newcomer to ratings and leaderboards. Their profile keeps its other figures. */
export async function resetRating(queries: Queries, playerId: string, now: number): Promise<void> {
  await lockPlayers(queries, [playerId]);
  const lines = await queries.findBy(LineEntity, { playerId });
  await queries.update(PlayerEntity, playerId, { elo: STARTING_ELO, ratedSince: Math.floor(now) });
  await queries.update(RatingEntity, { playerId }, { elo: STARTING_ELO });
  await queries.delete(LineEntity, { playerId });
  await recount(
    queries,
    lines.map((before) => ({ playerId, game: before.game, before })),
  );
}
