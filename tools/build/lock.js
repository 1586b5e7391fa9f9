import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** A holder renews its lock, so one that is this old is a dead process's. */
const STALE_MS = 20_000;
const RETRY_MS = 100;

/**
 * Runs some work while no other process holds the same lock.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(path, work) {
  // `npm start` loads this file before it has installed the packages.
  const { lock } = await import('proper-lockfile');
  const { default: pRetry } = await import('p-retry');
  mkdirSync(dirname(path), { recursive: true });
  const options = { lockfilePath: path, realpath: false, stale: STALE_MS };
  const unlock = await pRetry(() => lock(path, options), {
    retries: Infinity,
    factor: 1,
    minTimeout: RETRY_MS,
    shouldRetry: ({ error }) => 'code' in error && error.code === 'ELOCKED',
  });
  return work().finally(unlock);
}
