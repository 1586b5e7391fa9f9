import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backupFolder, backupName } from '#server/platform/backup/backup-folder';
import {
  fileAtRisk,
  ownFilesFolder,
  restoreFiles,
  saveOwnFiles,
} from '#server/platform/backup/data-files';
import { restorePostgres } from '#server/platform/backup/restore-postgres';
import { restoreSqlite } from '#server/platform/backup/restore-sqlite';
import { wouldOverwrite, type Progress } from '#server/platform/backup/stored-data';
import type { DatabaseOptions } from '#server/platform/database/database';
import { describeFailure } from '#server/platform/database/failures';
import { printable } from '#server/platform/logging/logger';
import { SECOND } from '#server/platform/time/clock';
import { readBounded } from './read-bounded.ts';

const SQLITE_START = 'SQLite format 3\0';
const DUMP_START = 'PGDMP';
/** gzip's and zip's. */
const PACKED_STARTS = ['\x1f\x8b', 'PK\x03\x04'];

async function checkKind(file: string, { url }: DatabaseOptions): Promise<void> {
  const start = (await readBounded(file, SQLITE_START.length)).toString('latin1');
  if (start.startsWith(url ? DUMP_START : SQLITE_START)) return;
  if (start.startsWith(SQLITE_START)) {
    throw new Error(
      'This is a SQLite backup, and DB_URL selects PostgreSQL. Restore it without DB_URL, then run "arcadehub copy-db".',
    );
  }
  if (start.startsWith(DUMP_START)) {
    throw new Error('This is a PostgreSQL backup. Set DB_URL to the database to restore it into.');
  }
  if (PACKED_STARTS.some((one) => start.startsWith(one))) {
    throw new Error('This file is compressed. Unpack it first.');
  }
  throw new Error(start ? 'This file is not a backup of ArcadeHub.' : 'This file is empty.');
}

/** Names differ by the second, and one that is taken may be the very file that is being restored. */
function freePlaceAside(options: DatabaseOptions, time = Date.now()): string {
  const place = join(backupFolder(options.dataDir), backupName('before-restore', options, time));
  const taken = [place, `${place}-wal`, ownFilesFolder(place)].some(existsSync);
  return taken ? freePlaceAside(options, time + SECOND) : place;
}

/** Brings a backup's database and files back, and says what it did. */
export async function restore(
  options: DatabaseOptions,
  path: string,
  force: boolean,
  progress: Progress,
): Promise<string> {
  const file = resolve(path);
  await checkKind(file, options);
  const { dataDir } = options;
  const atRisk = await fileAtRisk(file, dataDir);
  if (atRisk && !force) throw wouldOverwrite(atRisk);
  const aside = freePlaceAside(options);
  const restoring = { options, file, force, aside, progress };
  const kept = await (options.url ? restorePostgres : restoreSqlite)(restoring).catch(
    (cause: unknown) => {
      // A damaged file's own bytes may be quoted.
      throw cause instanceof Error ? new Error(printable(cause.message), { cause }) : cause;
    },
  );
  let hasFiles: boolean;
  try {
    if (kept || atRisk) await saveOwnFiles(dataDir, aside);
    hasFiles = await restoreFiles(file, dataDir, progress);
  } catch (cause) {
    throw new Error(
      `The database was restored, but not all of its files: ${describeFailure(cause)}. Mend that, and restore again with --force.`,
      { cause },
    );
  }
  return [
    `Restored ${file}. Any match that was under way in it has ended with no result.`,
    ...(hasFiles
      ? []
      : [
          `${ownFilesFolder(file)} was not found. If you had a profanity.txt or archived replays, see that ${dataDir} has them.`,
        ]),
    ...(atRisk ? [`The word list that it replaced is in ${ownFilesFolder(aside)}.`] : []),
    ...(kept ? [`The data that it replaced is in ${aside}.`] : []),
  ].join('\n');
}
