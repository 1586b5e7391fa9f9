import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sqliteFile } from '../database/database.ts';
import { isLocked } from '../database/failures.ts';
import { checkSqliteDriver } from '../database/sqlite-driver.ts';
import { InUse } from './stored-data.ts';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** For commands that must not make an empty database when they are run in the wrong folder. */
export function existingSqliteFile(dataDir: string): string {
  checkSqliteDriver();
  const file = sqliteFile(dataDir);
  if (existsSync(file)) return file;
  throw new Error(`There is no database at ${file}. Check DATA_DIR and DB_URL.`);
}

/**
 * Throws `InUse` while any other connection has the file open, even an idle or a frozen one.
 * Afterwards the write-ahead log is folded into the file.
 */
export function withSqliteAlone<Result>(
  file: string,
  work: (database: Sqlite.Database) => Result,
): Result {
  const database = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
    return work(database);
  } catch (error) {
    throw isLocked(error) ? new InUse(file) : error;
  } finally {
    database.close();
  }
}

export function sqliteTables(database: Sqlite.Database): string[] {
  const query = "SELECT name FROM sqlite_master WHERE type = 'table'";
  return database.prepare<[], string>(query).pluck().all();
}

/**
 * Its own thread, since SQLite writes and flushes without yielding. It is given as text, so that it
 * runs the same from the sources and from a build.
 */
const SCRIPT = `
const { driver, source, target, stop } = require('node:worker_threads').workerData;
const Sqlite = require(driver);
function progress() {
  if (Atomics.load(stop, 0)) throw new Error('The backup was stopped.');
}
async function copy() {
  const database = new Sqlite(source, { fileMustExist: true });
  try {
    // An open read pins one moment. Without it, each write by the server would restart the copy.
    database.exec('BEGIN; SELECT count(*) FROM sqlite_master');
    await database.backup(target, { progress });
  } finally {
    database.close();
  }
  // The copy has to stand alone, with no write-ahead log beside it.
  new Sqlite(target).exec('PRAGMA journal_mode = DELETE').close();
}
// The driver's own kind of error would lose its message between the threads.
copy().catch(({ message }) => process.nextTick(() => { throw new Error(message); }));
`;

/** SQLite's online backup, which keeps no writer waiting. */
export async function snapshotSqlite(
  source: string,
  target: string,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const askToStop = (): void => void Atomics.store(stop, 0, 1);
  const workerData = { driver, source, target, stop };
  const worker = new Worker(SCRIPT, { eval: true, execArgv: [], workerData });
  signal?.addEventListener('abort', askToStop);
  await once(worker, 'exit').finally(() => signal?.removeEventListener('abort', askToStop));
}
