import { createReadStream, existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import type { Tables } from '../database/connection.ts';
import { sqliteFile } from '../database/database.ts';
import { describeFailure } from '../database/failures.ts';
import { checkSqliteDriver } from '../database/sqlite-driver.ts';
import { OWNER_ONLY, writeWhole } from '../files/whole-file.ts';
import { sqliteTables, withSqliteAlone } from './sqlite-file.ts';
import { hasBrokenSeal } from './sqlite-seal.ts';
import {
  afterRestoreSql,
  checkMigrations,
  damagedBackup,
  dataTablesOf,
  InUse,
  wouldOverwrite,
  type Restoring,
} from './stored-data.ts';

/** Unlike `copyFile`, it leaves the target's permissions as they are. */
function copyInto(target: string, source: string): Promise<void> {
  return writeFile(target, createReadStream(source));
}

function migrationsOfSound(database: Sqlite.Database): string[] {
  let verdict: unknown;
  try {
    verdict = database.pragma('integrity_check(1)', { simple: true });
  } catch (cause) {
    throw damagedBackup(describeFailure(cause), cause);
  }
  if (verdict !== 'ok') throw damagedBackup(describeFailure(verdict));
  const named = "SELECT 1 FROM pragma_table_info('migrations') WHERE name = 'name'";
  if (!database.prepare(named).get()) return [];
  return database.prepare<[], string>('SELECT name FROM migrations').pluck().all();
}

const lacksTable = (error: unknown): boolean => describeFailure(error).startsWith('no such table');

function checkAndPrepare(copy: string, subjects: readonly Tables[]): void {
  const database = new Sqlite(copy);
  try {
    checkMigrations(migrationsOfSound(database));
    database.exec(
      `${afterRestoreSql(subjects)} PRAGMA user_version = 0; PRAGMA application_id = 0;`,
    );
  } catch (error) {
    throw lacksTable(error) ? damagedBackup(describeFailure(error), error) : error;
  } finally {
    database.close();
  }
}

/** Throws `InUse`. A file that cannot be read counts as data, since somebody may yet mend it. */
function hasData(file: string, subjects: readonly Tables[]): boolean {
  if (!existsSync(file)) return false;
  try {
    return withSqliteAlone(file, (database) =>
      sqliteTables(database)
        .filter((table) => dataTablesOf(subjects).includes(table))
        .some((table) => database.prepare(`SELECT 1 FROM "${table}" LIMIT 1`).get()),
    );
  } catch (error) {
    if (error instanceof InUse) throw error;
    return true;
  }
}

/** A checked copy takes the database's place in one rename. @returns whether one was kept aside */
export async function restoreSqlite(restoring: Restoring): Promise<boolean> {
  const { options, file, force, aside, progress } = restoring;
  checkSqliteDriver();
  const target = sqliteFile(options.dataDir);
  let replaces = false;
  const fill = async (part: string): Promise<void> => {
    progress('Checking the backup');
    await copyInto(part, file);
    if (await hasBrokenSeal(part)) throw damagedBackup('its checksum does not hold');
    checkAndPrepare(part, options.subjects);
    replaces = hasData(target, options.subjects);
    if (replaces && !force) throw wouldOverwrite(target);
    progress(replaces ? 'Keeping the present data' : 'Restoring');
    // A log is still there only if its file is damaged or gone. It would corrupt the new one.
    const kept = [...(replaces ? [''] : []), '-wal'].filter((end) => existsSync(target + end));
    for (const end of kept) {
      await writeWhole(aside + end, (copy) => copyInto(copy, target + end), OWNER_ONLY);
    }
    // Asked again for its refusal: a server may have started during a long copy.
    hasData(target, options.subjects);
    for (const end of ['-wal', '-shm', '-journal']) await rm(target + end, { force: true });
  };
  await writeWhole(target, fill, OWNER_ONLY);
  return replaces;
}
