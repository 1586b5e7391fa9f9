import { createHash, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jwtVerify, SignJWT } from 'jose';
import { Refused } from '#shared/protocol/errors';
import { errorCode } from '#server/platform/files/errors';
import { OWNER_ONLY } from '#server/platform/files/whole-file';
import { HOUR, isoOf, SECOND, type Clock } from '#server/platform/time/clock';

const ALGORITHM = 'HS256';
const KEY_BYTES = 32;
export const SIGN_IN_MS = HOUR;

/** What a JWT opens. The monitor's travels in a cookie, which every port of the host is sent. */
type Audience = 'admin' | 'monitor';

/** Digests are compared, so that the time taken tells neither the token nor its length. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** The admin token, and the JWTs given for it, which hold in any process that has the same token. */
export class AdminKeys {
  readonly #expected: Buffer;
  readonly #key: Uint8Array;

  constructor(
    token: string,
    private readonly clock: Clock,
  ) {
    this.#expected = digest(token);
    this.#key = new Uint8Array(hkdfSync('sha256', token, '', 'arcadehub admin jwt', KEY_BYTES));
  }

  /** Wrong tokens are not counted: through a tunnel or a proxy, a guesser has the admin's address. */
  checkToken(offered: string): void {
    if (!timingSafeEqual(digest(offered), this.#expected)) throw new Refused('admin_token');
  }

  async issue(audience: Audience): Promise<{ jwt: string; expiresAt: string }> {
    const seconds = Math.floor((this.clock.now() + SIGN_IN_MS) / SECOND);
    const jwt = await new SignJWT()
      .setProtectedHeader({ alg: ALGORITHM })
      .setAudience(audience)
      .setExpirationTime(seconds)
      .sign(this.#key);
    return { jwt, expiresAt: isoOf(seconds * SECOND) };
  }

  async opens(audience: Audience, jwt: string | undefined): Promise<boolean> {
    if (jwt === undefined) return false;
    const terms = { algorithms: [ALGORITHM], audience, currentDate: new Date(this.clock.now()) };
    return jwtVerify(jwt, this.#key, terms).then(
      () => true,
      () => false,
    );
  }
}

const TOKEN_BYTES = 24;
const SHORTEST_TOKEN = 16;

export function adminTokenFile(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

/** The token kept in the data folder, made at the first start. */
export function keptAdminToken(dataDir: string): string {
  const file = adminTokenFile(dataDir);
  mkdirSync(dataDir, { recursive: true });
  try {
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    writeFileSync(file, `${token}\n`, { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  const token = readFileSync(file, 'utf8').trim();
  if (token.length >= SHORTEST_TOKEN) return token;
  throw new Error(
    `${file} holds fewer than ${SHORTEST_TOKEN} characters. Delete it, or set ADMIN_TOKEN.`,
  );
}
