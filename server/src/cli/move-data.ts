import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refused } from '#shared/protocol/errors';
import { backupFolder, backupName } from '#server/platform/backup/backup-folder';
import { copyDatabase } from '#server/platform/backup/copy-database';
import { filesFolder } from '#server/platform/backup/data-files';
import { makeBackup } from '#server/platform/backup/make-backup';
import { existingSqliteFile, withSqliteAlone } from '#server/platform/backup/sqlite-file';
import { InUse, megabytes, tablesOf, type Progress } from '#server/platform/backup/stored-data';
import { openDatabase, type DatabaseOptions } from '#server/platform/database/database';
import { describeFailure } from '#server/platform/database/failures';
import { printable } from '#server/platform/logging/logger';
import { DAY } from '#server/platform/time/clock';
import {
  importContentFile,
  MAX_CONTENT_BYTES,
  readContentFile,
} from '#server/records/games/game-content';
import { archiveFolder, archiveRecords } from '#server/records/matches/record-archive';
import { installedIn } from './games.ts';
import { readBounded } from './read-bounded.ts';

/** @param path a new file or a folder; the folder of the nightly backups when left out */
export async function backup(
  options: DatabaseOptions,
  path: string | undefined,
  progress: Progress,
): Promise<string> {
  const isFolder =
    !path || /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const place = resolve(path ?? backupFolder(options.dataDir));
  const file = isFolder ? join(place, backupName('arcadehub', options, Date.now())) : place;
  if (existsSync(file)) throw new Error(`${file} is already there. Give the backup another name.`);
  const size = megabytes(await makeBackup(options, file, { progress }));
  return `Saved ${file} (${size}).\nArchived replays and the word list are in ${filesFolder(file)}: keep the two together.`;
}

/** Moves the SQLite installation to PostgreSQL, and says what to do next. */
export async function copyDb(
  options: DatabaseOptions,
  url: string,
  progress: Progress,
): Promise<string> {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error('The URL must look like postgres://user@host:5432/database.');
  }
  const rows = await copyDatabase({ ...options, url }, progress);
  return [
    `Copied ${rows} rows of ${tablesOf(options.subjects).length} tables, and the counts match. The SQLite file is still there.`,
    'Set DB_URL to that URL, keep DATA_DIR, and start the server.',
  ].join('\n');
}

/** SQLite gives space back only by rewriting the file, which would keep a server waiting. */
function shrink(file: string): string {
  try {
    withSqliteAlone(file, (database) => database.exec('VACUUM'));
    return '';
  } catch (error) {
    return error instanceof InUse
      ? '\nTo shrink the SQLite file too, run this again while the server is stopped.'
      : `\nThe SQLite file could not be shrunk: ${describeFailure(error)}`;
  }
}

/** Moves the records of old matches into files, and says what it did. */
export async function archive(
  options: DatabaseOptions,
  olderThan: string,
  progress: Progress,
): Promise<string> {
  const days = /^(\d{1,5})\s*(d|days?)?$/i.exec(olderThan.trim())?.[1];
  if (!days) {
    throw new Error(
      `--older-than must be a whole number of days, not ${JSON.stringify(olderThan)}.`,
    );
  }
  const { dataDir, url } = options;
  const file = url ? undefined : existingSqliteFile(dataDir);
  const database = await openDatabase(options);
  const before = Date.now() - Number(days) * DAY;
  const moved = await archiveRecords(database, dataDir, before, (done, total) =>
    progress('Archiving', `${done} of ${total} replays`),
  ).finally(() => database.close());
  const report = moved
    ? `Moved ${moved} ${moved === 1 ? 'replay' : 'replays'} to ${archiveFolder(dataDir)}.`
    : 'The database holds no replay that old.';
  if (!file) return report;
  progress('Shrinking the database');
  return report + shrink(file);
}

/** Loads a content file into a game's library, and says what it did. Throws when it is refused. */
export async function load(options: DatabaseOptions, id: string, path: string): Promise<string> {
  const database = await openDatabase(options);
  try {
    const installed = await installedIn(database);
    await installed.sync();
    return await importContentFile(
      database,
      await readContentFile(installed.games, id, () => readBounded(path, MAX_CONTENT_BYTES)),
    );
  } catch (cause) {
    if (!(cause instanceof Refused)) throw cause;
    throw new Error(cause.message.replace(/.+/g, printable), { cause });
  } finally {
    await database.close();
  }
}

export { restore } from './restore.ts';
