import { refusal, Refused } from '#shared/protocol/errors';
import {
  deletedShape,
  guestRequestShape,
  loginRequestShape,
  ownProfileShape,
  passwordChangeShape,
  playerExportShape,
  profileChangeShape,
  signInShape,
  type SignIn,
} from '#shared/protocol/players';
import type { ProfanityFilter } from '../profanity/profanity.ts';
import type { Database } from '#server/platform/database/database';
import { route } from '#server/platform/http/route';
import type { Route } from '#server/platform/http/route';
import type { AuthService, SignedIn } from './auth-service.ts';
import { checkBio } from './bio.ts';
import { deletePlayer } from './delete-player.ts';
import type { Eviction } from './eviction.ts';
import { exportPlayer } from './export-player.ts';
import { PlayerEntity } from './player-entity.ts';
import { readOwnProfile } from './profiles.ts';
import { SECOND, DAY } from '#server/platform/time/clock';
import type { RateLimiter } from '#server/platform/time/rate-limiter';

export interface AccountParts {
  database: Database;
  auth: AuthService;
  /** By address. */
  newNames: RateLimiter;
  profanity: ProfanityFilter;
  evictions: { publish(eviction: Eviction): void };
  rooms: { disown(playerId: string): Promise<void> };
}

/** Signing in, and all that players do with their own account. */
export function accountRoutes({
  database,
  auth,
  newNames,
  profanity,
  evictions,
  rooms,
}: AccountParts): Route[] {
  async function withProfile({ token, player }: SignedIn): Promise<SignIn> {
    return { token, player: await database.read((queries) => readOwnProfile(queries, player.id)) };
  }

  return [
    route({
      method: 'post',
      path: '/api/auth/guest',
      summary: 'Take a name and sign in',
      status: 201,
      access: 'public',
      body: guestRequestShape,
      answer: signInShape,
      async handle({ body, network }) {
        if (!newNames.take(network)) {
          const limit = Math.round((newNames.perSecond * DAY) / SECOND);
          throw new Refused('too_many_names', {
            limit,
            seconds: Math.ceil(1 / newNames.perSecond),
          });
        }
        const signedIn = await auth.signInGuest(body.username).catch((error: unknown) => {
          newNames.giveBack(network);
          throw error;
        });
        return withProfile(signedIn);
      },
    }),
    route({
      method: 'post',
      path: '/api/auth/login',
      summary: 'Sign in with a name and its password',
      access: 'public',
      body: loginRequestShape,
      answer: signInShape,
      handle: async ({ body }) => withProfile(await auth.signIn(body.username, body.password)),
    }),
    route({
      method: 'get',
      path: '/api/me',
      summary: 'Your own profile',
      access: 'player',
      answer: ownProfileShape,
      handle: ({ player }) => database.read((queries) => readOwnProfile(queries, player.id)),
    }),
    route({
      method: 'patch',
      path: '/api/me',
      summary: 'Change your bio',
      access: 'player',
      body: profileChangeShape,
      answer: ownProfileShape,
      handle({ player, body }) {
        const bio = checkBio(body.bio, profanity);
        return database.transaction(async (queries) => {
          await queries.update(PlayerEntity, player.id, { bio });
          return readOwnProfile(queries, player.id);
        });
      },
    }),
    route({
      method: 'put',
      path: '/api/me/password',
      summary: 'Set or change your password, which ends every token but the one in the answer',
      access: 'player',
      body: passwordChangeShape,
      answer: signInShape,
      async handle({ player, body }) {
        const signedIn = await auth.setPassword(player, body);
        // Before a first password there is no other device, so its own sockets can stay.
        if (signedIn.replaced) {
          evictions.publish({ playerId: player.id, reason: refusal('signed_out'), seat: 'held' });
        }
        return withProfile(signedIn);
      },
    }),
    route({
      method: 'get',
      path: '/api/me/export',
      summary: 'All that is stored about you',
      access: 'player',
      evenIfBanned: true,
      answer: playerExportShape,
      handle: ({ player }) => exportPlayer(database, player.id),
    }),
    route({
      method: 'delete',
      path: '/api/me',
      summary: "Delete your account; your matches stay in your opponents' history, under no name",
      access: 'player',
      answer: deletedShape,
      async handle({ player: { id: playerId } }) {
        const eviction: Eviction = { playerId, reason: refusal('account_deleted'), seat: 'lost' };
        evictions.publish(eviction);
        await rooms.disown(playerId);
        await database.transaction((queries) => deletePlayer(queries, playerId));
        // Another tab may have got back in while the token still held.
        evictions.publish(eviction);
        return { deleted: true as const };
      },
    }),
  ];
}
