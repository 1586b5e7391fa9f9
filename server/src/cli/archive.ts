import type { Progress } from '#server/platform/backup/progress';
import { existingSqliteFile, withSqliteAlone } from '#server/platform/backup/sqlite-file';
import { InUse } from '#server/platform/backup/stored-data';
import { openDatabase, type DatabaseOptions } from '#server/platform/database/database';
import { describeFailure } from '#server/platform/database/failures';
import { archiveFolder, archiveRecords } from '#server/records/matches/record-archive';
import { SECOND } from '#server/platform/time/clock';

const DAY_MS = 24 * 60 * 60 * SECOND;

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
  const before = Date.now() - Number(days) * DAY_MS;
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
