import { Refused } from '#shared/protocol/errors';
import type { OwnProfile, Profile } from '#shared/protocol/players';
import type { Queries } from '../database/connection.ts';
import { RatingEntity } from '../ratings/rating-entities.ts';
import { statsOf } from '../ratings/stats.ts';
import { findPlayers } from './find-players.ts';
import { PlayerEntity } from './player-entity.ts';
import type { Player } from './player-entity.ts';

async function profileOf(queries: Queries, player: Player): Promise<Profile> {
  const ratings = await queries.findBy(RatingEntity, { playerId: player.id });
  return {
    username: player.username,
    ...statsOf(player),
    lastActive: new Date(player.lastActive).toISOString(),
    games: Object.fromEntries(ratings.map((rating) => [rating.game, statsOf(rating)])),
  };
}

export async function readOwnProfile(queries: Queries, id: string): Promise<OwnProfile> {
  const player = await queries.findOneBy(PlayerEntity, { id });
  if (!player) throw new Refused('unauthorized');
  return { id, ...(await profileOf(queries, player)) };
}

export async function readProfile(queries: Queries, typed: string): Promise<Profile> {
  const [player] = await findPlayers(queries, [typed]);
  if (!player) throw new Refused('player_not_found');
  return profileOf(queries, player);
}
