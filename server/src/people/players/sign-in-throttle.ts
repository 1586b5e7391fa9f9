import { createHash } from 'node:crypto';
import AsyncLock from 'async-lock';
import { LessThan } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import type { Database, Queries } from '#server/platform/database/connection';
import { integer, table, text, time } from '#server/platform/database/table';
import { DAY, SECOND, type Clock } from '#server/platform/time/clock';
import { findPlayers } from './find-players.ts';
import { foldCase, tidyName } from './names.ts';

/** The wrong passwords given in a row for one name, whether or not anybody has it. */
export const FailureEntity = table(
  'sign_in_failures',
  { nameHash: text().primary(), failures: integer, failedAt: time },
  [{ name: 'sign_in_failures_by_time', columns: ['failedAt'] }],
);

/** The same for every spelling that finds one player. Hashed, since it may be any text at all. */
export function hashName(typed: string): string {
  return createHash('sha256')
    .update(foldCase(tidyName(typed)))
    .digest('hex');
}

const FREE_FAILURES = 5;
const FIRST_WAIT_MS = 5 * SECOND;
const MAX_WAIT_MS = 5 * 60 * SECOND;
/** Long enough that waiting it out gives a guesser fewer tries than keeping on. */
const FORGET_MS = DAY;
/** Names that nobody has share 65,536 rows, so that making names up cannot fill the table. */
const UNKNOWN_NAME_DIGITS = 4;

function waitAfter(failures: number): number {
  return Math.min(MAX_WAIT_MS, FIRST_WAIT_MS * 2 ** (failures - FREE_FAILURES));
}

export async function forgetFailures(queries: Queries, username: string): Promise<void> {
  await queries.delete(FailureEntity, { nameHash: hashName(username) });
}

/** Counts one more failure, or refuses while the name has to wait. */
async function countFailure(queries: Queries, nameHash: string, now: number): Promise<void> {
  // Makes the row or locks it, so that other processes take turns with this one.
  await queries.sql`
    INSERT INTO sign_in_failures (name_hash, failures, failed_at) VALUES (${nameHash}, 0, ${now})
    ON CONFLICT (name_hash) DO UPDATE SET failures = sign_in_failures.failures`;
  const { failures, failedAt } = await queries.findOneByOrFail(FailureEntity, { nameHash });
  const left = failures < FREE_FAILURES ? 0 : failedAt + waitAfter(failures) - now;
  if (left > 0) throw new Refused('too_many_attempts', { seconds: Math.ceil(left / SECOND) });
  await queries.update(FailureEntity, { nameHash }, { failures: failures + 1, failedAt: now });
}

/** Slows the guessing of each name's password, across processes and restarts. */
export class SignInThrottle {
  /** So that right passwords sent together never count against each other. */
  readonly #lock = new AsyncLock({ maxPending: Infinity });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Runs a password check, which throws when it fails. It counts as failed until it has passed. */
  async attempt<T>(username: string, check: () => Promise<T>): Promise<T> {
    const { database, clock } = this;
    const [player] = await database.read((queries) => findPlayers(queries, [username]));
    const nameHash = hashName(username).slice(0, player ? undefined : UNKNOWN_NAME_DIGITS);
    return this.#lock.acquire(nameHash, async () => {
      const now = Math.floor(clock.now());
      await database.transaction((queries) =>
        queries.delete(FailureEntity, { failedAt: LessThan(now - FORGET_MS) }),
      );
      await database.transaction((queries) => countFailure(queries, nameHash, now));
      const passed = await check();
      await database.transaction((queries) => queries.delete(FailureEntity, { nameHash }));
      return passed;
    });
  }
}
