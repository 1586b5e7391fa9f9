import { createSecretKey, randomUUID } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { SignJWT, jwtVerify } from 'jose';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '../database/database.ts';
import { isDuplicate } from '../database/failures.ts';
import { keptSecret } from '../database/secrets.ts';
import { NEW_STATS } from '../ratings/stats.ts';
import type { AuthService, Identity } from './auth-service.ts';
import { nameKeys } from './name-keys.ts';
import { checkName } from './names.ts';
import { PlayerEntity } from './player-entity.ts';
import type { Player } from './player-entity.ts';

const ALGORITHM = 'HS256';
/** How stale "last active" may get, so that most calls write nothing. */
const LAST_ACTIVE_STEP_MS = 60_000;

const claimsShape = z.object({ sub: z.uuid(), ver: z.int() });

class LocalAuth implements AuthService {
  readonly #database: Database;
  readonly #key: KeyObject;
  readonly #signUp: boolean;

  constructor(database: Database, secret: string, signUp: boolean) {
    this.#database = database;
    this.#key = createSecretKey(secret, 'utf8');
    this.#signUp = signUp;
  }

  async signInGuest(typed: string): Promise<{ token: string; player: Identity }> {
    if (!this.#signUp) throw new Refused('sign_up_closed');
    const username = checkName(typed);
    const now = Date.now();
    const player: Player = {
      id: randomUUID(),
      username,
      ...nameKeys(username),
      tokenVersion: 1,
      ...NEW_STATS,
      createdAt: now,
      lastActive: now,
    };
    try {
      await this.#database.transaction((queries) => queries.insert(PlayerEntity, player));
    } catch (error) {
      throw isDuplicate(error) ? new Refused('name_taken') : error;
    }
    return { token: await this.#tokenFor(player), player: { id: player.id, username } };
  }

  async identify(token: string): Promise<Identity | undefined> {
    const verified = await jwtVerify(token, this.#key, { algorithms: [ALGORITHM] }).catch(
      () => undefined,
    );
    const claims = claimsShape.safeParse(verified?.payload).data;
    if (!claims) return undefined;
    const player = await this.#database.read((queries) =>
      queries.findOneBy(PlayerEntity, { id: claims.sub }),
    );
    if (player?.tokenVersion !== claims.ver) return undefined;
    const now = Date.now();
    if (now - player.lastActive >= LAST_ACTIVE_STEP_MS) {
      await this.#database.transaction((queries) =>
        queries.update(PlayerEntity, player.id, { lastActive: now }),
      );
    }
    return { id: player.id, username: player.username };
  }

  /** It never expires: it is a guest's only proof of owning the name. */
  #tokenFor({ id, tokenVersion }: Player): Promise<string> {
    return new SignJWT({ ver: tokenVersion })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(id)
      .setIssuedAt()
      .sign(this.#key);
  }
}

/** Sign-in against this server's own database. */
export async function createAuthService({
  database,
  jwtSecret,
  signUp,
}: {
  database: Database;
  jwtSecret?: string;
  signUp: boolean;
}): Promise<AuthService> {
  return new LocalAuth(database, jwtSecret ?? (await keptSecret(database, 'jwt')), signUp);
}
