import { Refused } from '#shared/protocol/errors';
import type { OwnProfile, Profile } from '#shared/protocol/players';
import { AchievementEntity } from '#server/records/achievements/achievement-entity';
import type { Queries } from '#server/platform/database/connection';
import { RatingEntity } from '#server/records/ratings/rating-entities';
import { statsOf } from '#server/records/ratings/stats';
import { findPlayers } from './find-players.ts';
import { PlayerEntity } from './player-entity.ts';
import type { Player } from './player-entity.ts';
import { dayOf } from '#server/platform/time/clock';

export async function namedPlayer(queries: Queries, typed: string): Promise<Player> {
  const [player] = await findPlayers(queries, [typed]);
  if (!player) throw new Refused('player_not_found');
  return player;
}

/** The caller, who may have been deleted since their token was read. */
export async function signedInPlayer(queries: Queries, id: string): Promise<Player> {
  const player = await queries.findOneBy(PlayerEntity, { id });
  if (!player) throw new Refused('unauthorized');
  return player;
}

/** Others get its times by day: two players' equal times would give away a private match. */
export async function profileOf(queries: Queries, player: Player, shown = dayOf): Promise<Profile> {
  const where = { playerId: player.id };
  const ratings = await queries.findBy(RatingEntity, where);
  const earned = await queries.find(AchievementEntity, {
    where,
    order: { earnedAt: 'ASC', id: 'ASC' },
  });
  return {
    username: player.username,
    ...statsOf(player),
    lastActive: shown(player.lastActive),
    bio: player.bio,
    games: Object.fromEntries(ratings.map((rating) => [rating.game, statsOf(rating)])),
    achievements: earned.map(({ id, earnedAt }) => ({ id, earnedAt: shown(earnedAt) })),
  };
}

export async function ownProfileOf(queries: Queries, player: Player): Promise<OwnProfile> {
  const { id, passwordHash } = player;
  const profile = await profileOf(queries, player, (time) => new Date(time).toISOString());
  return { id, hasPassword: passwordHash !== null, ...profile };
}

export async function readOwnProfile(queries: Queries, id: string): Promise<OwnProfile> {
  return ownProfileOf(queries, await signedInPlayer(queries, id));
}
