import { createHash, randomBytes, subtle } from 'node:crypto';
import { jwtVerify, SignJWT, type CryptoKey } from 'jose';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { PasswordChange } from '#shared/protocol/players';
import { insertNew, type Database } from '#server/platform/database/connection';
import { isDuplicate, isOutage } from '#server/platform/database/failures';
import { keptSecret } from '#server/platform/database/secrets';
import type { Identity } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { ProfanityFilter } from '../profanity/profanity.ts';
import type { AuthService, SignedIn } from './auth-service.ts';
import { findPlayers, refuseIfTaken, signedInPlayer } from './find-players.ts';
import { checkName } from './names.ts';
import { Passwords } from './passwords.ts';
import { EndedSignInEntity, newPlayer, PlayerEntity, type Player } from './player-entity.ts';
import { forgetFailures, SignInThrottle } from './sign-in-throttle.ts';

const ALGORITHM = 'HS256';
/** How stale "last active" may get, so that most calls write nothing. */
const LAST_ACTIVE_STEP_MS = 60_000;
const NEW_PASSWORD_BYTES = 8;

const claimsShape = z.object({ sub: z.uuid(), ver: z.int() });

interface Parts extends Pick<Platform, 'clock' | 'database'> {
  profanity: Pick<ProfanityFilter, 'isProfane'>;
  jwtSecret?: string;
  signUp: boolean;
}

class LocalAuth implements AuthService {
  readonly #throttle: SignInThrottle;
  readonly #passwords = new Passwords();

  constructor(
    private readonly parts: Parts,
    private readonly database: Database,
    private readonly key: CryptoKey,
  ) {
    this.#throttle = new SignInThrottle(parts.database, parts.clock);
  }

  async signInGuest(typed: string): Promise<SignedIn> {
    if (!this.parts.signUp) throw new Refused('sign_up_closed');
    const username = checkName(typed);
    if (this.parts.profanity.isProfane(username)) throw new Refused('name_profane');
    const player = newPlayer(username);
    try {
      await this.database.transaction(async (queries) => {
        await refuseIfTaken(queries, username, player.id);
        await queries.insert(PlayerEntity, player);
      });
    } catch (error) {
      throw isDuplicate(error) ? new Refused('name_taken') : error;
    }
    return this.#issueToken(player);
  }

  signIn(username: string, password: string): Promise<SignedIn> {
    return this.#throttle.attempt(username, async () => {
      const [player] = await this.database.read((queries) => findPlayers(queries, [username]));
      const right = await this.#passwords.matches(password, player?.passwordHash ?? null);
      if (!player || !right) throw new Refused('wrong_login');
      return this.#issueToken(player);
    });
  }

  async setPassword(
    { id }: Identity,
    { password, currentPassword = '' }: PasswordChange,
  ): Promise<SignedIn & { replaced: boolean }> {
    const player = await this.database.read((queries) => signedInPlayer(queries, id));
    const passwordHash = await this.#passwords.hash(password);
    const replaced = player.passwordHash !== null;
    await this.confirm(player, currentPassword);
    const tokenVersion = player.tokenVersion + 1;
    const unchanged = { id, tokenVersion: player.tokenVersion };
    const { affected } = await this.database.transaction((queries) =>
      queries.update(PlayerEntity, unchanged, { passwordHash, tokenVersion }),
    );
    // Another change came first, and ended the sign-in that asked for this one.
    if (affected !== 1) throw new Refused('unauthorized');
    return { ...(await this.#issueToken({ ...player, tokenVersion })), replaced };
  }

  async confirm({ id }: Identity, password: string): Promise<void> {
    const { username, passwordHash } = await this.database.read((queries) =>
      signedInPlayer(queries, id),
    );
    if (passwordHash === null) return;
    await this.#throttle.attempt(username, async () => {
      if (!(await this.#passwords.matches(password, passwordHash)))
        throw new Refused('wrong_password');
    });
  }

  signOut({ id: playerId, signIn = '' }: Identity): Promise<void> {
    return this.database.transaction(async (queries) => {
      await insertNew(queries, EndedSignInEntity, [{ playerId, signIn }]);
      if ((await queries.countBy(EndedSignInEntity, { playerId })) <= LIMITS.endedSignIns) return;
      await queries.increment(PlayerEntity, { id: playerId }, 'tokenVersion', 1);
      await queries.delete(EndedSignInEntity, { playerId });
    });
  }

  async resetPassword({ id, username }: Identity): Promise<string> {
    // In hex, since it will be read out or copied by hand.
    const password = randomBytes(NEW_PASSWORD_BYTES).toString('hex');
    const passwordHash = await this.#passwords.hash(password);
    await this.database.transaction(async (queries) => {
      await queries.update(PlayerEntity, id, { passwordHash });
      await queries.increment(PlayerEntity, { id }, 'tokenVersion', 1);
      await forgetFailures(queries, username);
    });
    return password;
  }

  async identify(token: string): Promise<Identity | undefined> {
    const terms = { algorithms: [ALGORITHM] };
    const verified = await jwtVerify(token, this.key, terms).catch(() => undefined);
    const claims = claimsShape.safeParse(verified?.payload).data;
    if (!claims) return undefined;
    // Of the claims, since one signature can be spelled in several ways.
    const signIn = createHash('sha256')
      .update(JSON.stringify(verified?.payload))
      .digest('base64url');
    const player = await this.database.read(async (queries) =>
      (await queries.existsBy(EndedSignInEntity, { playerId: claims.sub, signIn }))
        ? null
        : queries.findOneBy(PlayerEntity, { id: claims.sub }),
    );
    if (player?.tokenVersion !== claims.ver) return undefined;
    const now = Date.now();
    if (now - player.lastActive >= LAST_ACTIVE_STEP_MS) {
      await this.database
        .transaction((queries) => queries.update(PlayerEntity, player.id, { lastActive: now }))
        .catch((error: unknown) => {
          // On a full disk a player can still return to their seat, which writes nothing else.
          if (!isOutage(error)) throw error;
        });
    }
    return { id: player.id, username: player.username, signIn };
  }

  /** The token never expires: it is a guest's only proof of owning the name. */
  async #issueToken({ id, username, tokenVersion }: Player): Promise<SignedIn> {
    const token = await new SignJWT({ ver: tokenVersion })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(id)
      .setIssuedAt()
      .setJti(randomBytes(9).toString('base64url'))
      .sign(this.key);
    return { token, player: { id, username } };
  }
}

/** Sign-in against this server's own database. */
export async function createAuthService(parts: Parts): Promise<AuthService> {
  const secret = Buffer.from(parts.jwtSecret ?? (await keptSecret(parts.database, 'jwt')));
  // Given the secret in any other form, jose would import it anew for every token.
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await subtle.importKey('raw', secret, hmac, false, ['sign', 'verify']);
  return new LocalAuth(parts, parts.database, key);
}
