import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { errorCode } from '../files/errors.ts';
import { OWNER_ONLY, UNFINISHED, writeWhole } from '../files/whole-file.ts';
import type { Progress } from './stored-data.ts';

// What a backup holds of DATA_DIR besides the database. It lies beside the backup:
//
//   backup-files/<backup's name>.files/   the files that change, as they were then
//   backup-files/replays/                 the archive, whose files never change: one for all backups

const WORD_LIST = 'profanity.txt';
const WAITING_RESULTS = 'waiting-results';
const REPLAYS = 'replays';

export interface Copying {
  signal?: AbortSignal;
  progress?: Progress;
}

export function filesFolder(backup: string): string {
  return join(dirname(backup), 'backup-files');
}

export function ownFilesFolder(backup: string): string {
  return join(filesFolder(backup), `${basename(backup)}.files`);
}

function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR') throw error;
}

async function namesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  return names.filter((name) => !UNFINISHED.test(name));
}

async function copyOwnFiles(from: string, to: string): Promise<void> {
  const results = await namesIn(join(from, WAITING_RESULTS));
  for (const path of [WORD_LIST, ...results.map((name) => join(WAITING_RESULTS, name))]) {
    // A running server may have stored a result meanwhile.
    const bytes = await readFile(join(from, path)).catch(ignoreMissing);
    if (bytes) await writeWhole(join(to, path), (part) => writeFile(part, bytes), OWNER_ONLY);
  }
}

/** @param mayStay whether a file that is already at the target needs no copy */
async function copyReplays(
  [from, to]: [string, string],
  mayStay: (file: string) => boolean | Promise<boolean>,
  { signal, progress }: Copying,
): Promise<void> {
  let copied = 0;
  for (const month of await namesIn(join(from, REPLAYS))) {
    const folder = join(REPLAYS, month);
    const present = new Set(await namesIn(join(to, folder)));
    for (const name of await namesIn(join(from, folder))) {
      signal?.throwIfAborted();
      const target = join(to, folder, name);
      if (present.has(name) && (await mayStay(target))) continue;
      const source = join(from, folder, name);
      await writeWhole(target, (part) => writeFile(part, createReadStream(source)), OWNER_ONLY);
      progress?.('Copying archived replays', String(++copied));
    }
  }
}

export async function saveOwnFiles(dataDir: string, backup: string): Promise<void> {
  // Even an empty one tells a restore that nothing is missing.
  await mkdir(ownFilesFolder(backup), { recursive: true });
  await copyOwnFiles(dataDir, ownFilesFolder(backup));
}

/** Adds the replays that no earlier backup in the same folder has saved. */
export function saveReplays(dataDir: string, backup: string, copying: Copying): Promise<void> {
  return copyReplays([dataDir, filesFolder(backup)], () => true, copying);
}

/** The word list in `dataDir`, if restoring this backup would overwrite it with another. */
export async function fileAtRisk(backup: string, dataDir: string): Promise<string | undefined> {
  const [saved, present] = await Promise.all(
    [ownFilesFolder(backup), dataDir].map((folder) =>
      readFile(join(folder, WORD_LIST)).catch(ignoreMissing),
    ),
  );
  return saved && present && !saved.equals(present) ? join(dataDir, WORD_LIST) : undefined;
}

function isSoundGzip(file: string): Promise<boolean> {
  return readFile(file)
    .then((bytes) => promisify(gunzip)(bytes))
    .then(
      () => true,
      () => false,
    );
}

/** Deletes nothing, and mends a damaged replay. @returns whether the backup's own files were found */
export async function restoreFiles(
  backup: string,
  dataDir: string,
  progress: Progress,
): Promise<boolean> {
  await copyOwnFiles(ownFilesFolder(backup), dataDir);
  await copyReplays([filesFolder(backup), dataDir], isSoundGzip, { progress });
  return existsSync(ownFilesFolder(backup));
}
