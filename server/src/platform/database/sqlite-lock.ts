import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { isLocked } from './failures.ts';
import { LOCK_TIMEOUT_MS, ServerRunning, type ServerLock } from './server-lock.ts';

/**
 * Node has no file locks, so this holds a transaction open on an empty database. The system's lock
 * under it holds between containers too, where a pid or a host name would prove nothing.
 */
export function lockSqlite(dataDir: string, name: string): ServerLock {
  mkdirSync(dataDir, { recursive: true });
  const holderFile = join(dataDir, 'server.lock.txt');
  const lock = new Sqlite(join(dataDir, 'server.lock'), { timeout: LOCK_TIMEOUT_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    writeFileSync(holderFile, name);
  } catch (error) {
    lock.close();
    if (!isLocked(error)) throw error;
    throw new ServerRunning(readFileSync(holderFile, 'utf8'), 'give this one its own DATA_DIR');
  }
  return { lost: new Promise(() => undefined), release: () => Promise.resolve(void lock.close()) };
}
