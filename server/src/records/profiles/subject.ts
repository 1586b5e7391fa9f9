import { profileShape, type OwnProfile, type Profile } from '#shared/protocol/players';
import { bansAgainst, refusalFor } from '#server/people/bans/bans';
import { ownersOf, signedInPlayer } from '#server/people/players/find-players';
import { statsOf, type Player } from '#server/people/players/player-entity';
import { FailureEntity, hashName } from '#server/people/players/sign-in-throttle';
import { knownPlayer } from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { Database, Queries } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { dayOf, isoOf } from '#server/platform/time/clock';
import { AchievementEntity } from '../achievements/subject.ts';
import { RatingEntity } from '../ratings/rating-entities.ts';

/** Others get its times by day: two players' equal times would give away a private match. */
async function profileOf(queries: Queries, player: Player, shown = dayOf): Promise<Profile> {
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
    owner: (await ownersOf(queries, [player.id])).get(player.id),
    games: Object.fromEntries(ratings.map((rating) => [rating.game, statsOf(rating)])),
    achievements: earned.map(({ id, earnedAt }) => ({ id, earnedAt: shown(earnedAt) })),
  };
}

export async function readOwnProfile(
  queries: Queries,
  id: string,
  now = Date.now(),
): Promise<OwnProfile> {
  const player = await signedInPlayer(queries, id);
  const profile = await profileOf(queries, player, (time) => isoOf(time));
  const mute = (await bansAgainst(queries, [id], now)).find(({ kind }) => kind === 'mute');
  return {
    id,
    hasPassword: player.passwordHash !== null,
    ...profile,
    ...(mute && { muted: refusalFor(mute, now) }),
  };
}

export const profilesSubject = {
  routes: ({ database, speech }: { database: Database; speech: Speech }) => [
    route('GET /api/players/:username', {
      summary: "A player's profile",
      access: 'optional',
      evenIfBanned: true,
      answer: profileShape,
      handle: ({ param, player: caller }) =>
        database.read(async (queries) => {
          const player = await knownPlayer(queries, caller, param('username'));
          const bio = (await speech.isShown(queries, player.id)) ? player.bio : '';
          return profileOf(queries, { ...player, bio });
        }),
    }),
  ],
  exportPlayer: (database, playerId) =>
    database.read(async (queries) => {
      const { username, createdAt } = await signedInPlayer(queries, playerId);
      const failed = await queries.findOneBy(FailureEntity, { nameHash: hashName(username) });
      const more = {
        createdAt: isoOf(createdAt),
        failedSignIns: failed?.failures ?? 0,
      };
      return { player: { ...(await readOwnProfile(queries, playerId)), ...more } };
    }),
} satisfies Subject;
