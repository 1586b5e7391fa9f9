import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sqliteFile } from '../database/database.ts';
import { isLocked } from '../database/failures.ts';
import { checkSqliteDriver } from '../database/sqlite-driver.ts';
import { InUse } from './stored-data.ts';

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
