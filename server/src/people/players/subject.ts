import { refusal, Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import {
  deletedShape,
  deleteRequestShape,
  guestRequestShape,
  loginRequestShape,
  ownProfileShape,
  passwordChangeShape,
  playerExportShape,
  profileChangeShape,
  signInShape,
  type OwnProfile,
  type SignIn,
} from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import type { CallLimits } from '#server/platform/http/call-limits';
import { route, type Identity, type Route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import type { AuthService, SignedIn } from './auth-service.ts';
import { exportPlayer, removeAccount, type RemovalParts } from './player-data.ts';
import { BotEntity, EndedSignInEntity, FormerNameEntity, PlayerEntity } from './player-entity.ts';
import { FailureEntity } from './sign-in-throttle.ts';

/** Controls other than a line break, and halves of a character: the databases differ on them. */
const UNSTORABLE = /(?!\n)[\p{Cc}\p{Cs}]/gu;

/** A bio tidied, or a refusal. */
function checkBio(typed: string): string {
  const bio = typed.replaceAll('\t', ' ').replace(UNSTORABLE, '').normalize('NFC').trim();
  if (lengthOf(bio) > LIMITS.bioMax) throw new Refused('bio_length', { max: LIMITS.bioMax });
  return bio;
}

interface AccountParts extends RemovalParts {
  readOwnProfile: (queries: Queries, playerId: string) => Promise<OwnProfile>;

  auth: AuthService;
  limits: Pick<CallLimits, 'newNames' | 'takeName'>;
  speech: { check(player: Identity, kind: 'bio', text: string): Promise<string> };
}

/** Signing in, and all that players do with their own account. */
function accountRoutes(parts: AccountParts): Route[] {
  const { subjects, database, auth, speech, evictions, readOwnProfile } = parts;
  const { newNames } = parts.limits;

  async function withProfile({ token, player }: SignedIn): Promise<SignIn> {
    return { token, player: await database.read((queries) => readOwnProfile(queries, player.id)) };
  }

  return [
    route('POST /api/auth/guest', {
      summary: 'Take a name and sign in',
      status: 201,
      access: 'public',
      body: guestRequestShape,
      answer: signInShape,
      async handle({ body, network }) {
        parts.limits.takeName(network);
        const signedIn = await auth.signInGuest(body.username).catch((error: unknown) => {
          newNames.giveBack(network);
          throw error;
        });
        return withProfile(signedIn);
      },
    }),
    route('POST /api/auth/login', {
      summary: 'Sign in with a name and its password',
      access: 'public',
      body: loginRequestShape,
      answer: signInShape,
      handle: async ({ body }) => withProfile(await auth.signIn(body.username, body.password)),
    }),
    route('POST /api/auth/logout', {
      summary: 'End the token that this call carries, and close its sockets',
      evenIfBanned: true,
      async handle({ player }) {
        await auth.signOut(player);
        const { id: playerId, signIn } = player;
        evictions.publish({ playerId, signIn, reason: refusal('signed_out'), seat: 'held' });
      },
    }),
    route('GET /api/me', {
      summary: 'Your own profile',
      forBots: true,
      answer: ownProfileShape,
      handle: ({ player }) => database.read((queries) => readOwnProfile(queries, player.id)),
    }),
    route('PATCH /api/me', {
      summary: 'Change your bio',
      body: profileChangeShape,
      answer: ownProfileShape,
      async handle({ player, body }) {
        const typed = checkBio(body.bio);
        const bio = typed && (await speech.check(player, 'bio', typed));
        return database.transaction(async (queries) => {
          await queries.update(PlayerEntity, player.id, { bio });
          return readOwnProfile(queries, player.id);
        });
      },
    }),
    route('PUT /api/me/password', {
      summary: 'Set or change your password, which ends every token but the one in the answer',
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
    route<'player', object>('GET /api/me/export', {
      summary: 'All that is stored about you',
      evenIfBanned: true,
      answer: playerExportShape,
      handle: ({ player }) => exportPlayer(subjects, database, player.id),
    }),
    route('DELETE /api/me', {
      summary: "Delete your account; your matches stay in your opponents' history, under no name",
      body: deleteRequestShape,
      answer: deletedShape,
      async handle({ player, body }) {
        await auth.confirm(player, body.password);
        await removeAccount(parts, player.id);
        return { deleted: true as const };
      },
    }),
  ];
}

export const playersSubject = {
  entities: [PlayerEntity, FailureEntity, FormerNameEntity, EndedSignInEntity, BotEntity],
  routes: accountRoutes,
  async exportPlayer(database, playerId) {
    const rows = await database.read((queries) => queries.findBy(FormerNameEntity, { playerId }));
    return { formerNames: rows.map(({ username }) => username) };
  },
} satisfies Subject;
