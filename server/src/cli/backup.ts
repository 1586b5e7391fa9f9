import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backupFolder, backupName } from '#server/platform/backup/backup-names';
import { filesFolder } from '#server/platform/backup/data-files';
import { makeBackup } from '#server/platform/backup/make-backup';
import { megabytes, type Progress } from '#server/platform/backup/progress';
import type { DatabaseOptions } from '#server/platform/database/database';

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
