import pLimit from 'p-limit';
import bcrypt from 'bcrypt';
import { Refused } from '#shared/protocol/errors';
import { LIMITS, lengthOf } from '#shared/protocol/limits';

/** 2¹⁰ rounds: a school of 500 can still sign in within a minute. */
const COST = 10;
/** Well formed, so that comparing takes the usual time, but the hash of no password. */
const DECOY_HASH = `$2b$${COST}$${'.'.repeat(53)}`;

/** bcrypt would silently ignore whatever comes after its limit. */
function fits(password: string): boolean {
  return Buffer.byteLength(password) <= LIMITS.passwordMaxBytes;
}

/** Hashes and compares passwords, composed first so that every keyboard's é is the same. */
export class Passwords {
  /** One at a time, since tokens and compression need the same few worker threads. */
  readonly #serially = pLimit(1);

  /** Refuses a password that is too short or too long. */
  async hash(typed: string): Promise<string> {
    const password = typed.normalize('NFC');
    const { passwordMin: min, passwordMaxBytes: max } = LIMITS;
    if (lengthOf(password) < min) throw new Refused('password_short', { min });
    if (!fits(password)) throw new Refused('password_long', { max });
    return this.#enqueue(() => bcrypt.hash(password, COST));
  }

  /** Takes as long with no hash as with one, so that nobody learns who has a password. */
  async matches(typed: string, hash: string | null): Promise<boolean> {
    const password = typed.normalize('NFC');
    const same = await this.#enqueue(() => bcrypt.compare(password, hash ?? DECOY_HASH));
    return same && hash !== null && fits(password);
  }

  #enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.#serially.pendingCount >= LIMITS.waitingPasswords) throw new Refused('server_busy');
    return this.#serially(job);
  }
}
