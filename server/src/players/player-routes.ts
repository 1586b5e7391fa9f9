import {
  guestRequestShape,
  ownProfileShape,
  profileShape,
  signInShape,
} from '#shared/protocol/players';
import type { Database } from '../database/database.ts';
import { route } from '../http/route.ts';
import type { Route } from '../http/route.ts';
import type { AuthService } from './auth-service.ts';
import { readOwnProfile, readProfile } from './profiles.ts';

export function playerRoutes({
  database,
  auth,
}: {
  database: Database;
  auth: AuthService;
}): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/auth/guest',
      summary: 'Take a name and sign in',
      status: 201,
      access: 'public',
      body: guestRequestShape,
      answer: signInShape,
      async handle({ body }) {
        const { token, player } = await auth.signInGuest(body.username);
        return {
          token,
          player: await database.read((queries) => readOwnProfile(queries, player.id)),
        };
      },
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
      method: 'get',
      path: '/api/players/:username',
      summary: "A player's profile",
      access: 'public',
      answer: profileShape,
      handle: ({ param }) => database.read((queries) => readProfile(queries, param('username'))),
    }),
  ];
}
