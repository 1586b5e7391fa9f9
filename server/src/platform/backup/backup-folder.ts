import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DatabaseOptions } from '../database/database.ts';
import { UNFINISHED } from '../files/whole-file.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { isoOf, SECOND } from '../time/clock.ts';
import { ownFilesFolder } from './data-files.ts';

const NIGHTLY_KEPT = 7;
const NIGHTLY = String.raw`^arcadehub-nightly-\d{4}-\d\d-\d\dT\d{6}Z\.(sqlite|dump)`;
const NIGHTLY_NAME = new RegExp(`${NIGHTLY}$`);
const PART_ENDING = new RegExp(`\\.[\\da-f]+${UNFINISHED.source}`);
const NIGHTLY_PART = new RegExp(NIGHTLY + PART_ENDING.source);

/** The gauge counts `arcadehub-*`, which what a restore has replaced must not pass for. */
type Prefix = 'arcadehub' | 'arcadehub-nightly' | 'before-restore';

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Names of one prefix sort by time, and have no colon, which Windows forbids. */
export function backupName(prefix: Prefix, { url }: DatabaseOptions, time: number): string {
  const stamp = isoOf(time).replace(/:|\.\d+/g, '');
  return `${prefix}-${stamp}.${url ? 'dump' : 'sqlite'}`;
}

async function filesLike(folder: string, pattern: RegExp): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((one) => one.isFile() && pattern.test(one.name)).map(({ name }) => name);
}

async function removeWithFiles(folder: string, name: string, backup = name): Promise<void> {
  await rm(join(folder, name), { force: true });
  await rm(ownFilesFolder(join(folder, backup)), { recursive: true, force: true });
}

/** Removes what a process left that was killed during its nightly backup. */
export async function removeNightlyParts(folder: string): Promise<void> {
  for (const name of await filesLike(folder, NIGHTLY_PART)) {
    await removeWithFiles(folder, name, name.replace(PART_ENDING, ''));
  }
}

/** @param newest stays even when a wrong clock has dated others after it */
export async function pruneNightly(folder: string, newest: string): Promise<void> {
  const others = (await filesLike(folder, NIGHTLY_NAME)).filter((name) => name !== newest).sort();
  for (const name of others.slice(0, 1 - NIGHTLY_KEPT)) {
    await removeWithFiles(folder, name);
  }
}

/** In seconds since 1970, and 0 for what is not a file: old backups go while we look. */
async function modifiedAt(path: string): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? found.mtimeMs / SECOND : 0;
}

async function lastBackupAt(dataDir: string): Promise<number> {
  const folder = backupFolder(dataDir);
  const names = await readdir(folder).catch(() => []);
  const backups = names.filter((name) => name.startsWith('arcadehub-') && !UNFINISHED.test(name));
  return Math.max(0, ...(await Promise.all(backups.map((name) => modifiedAt(join(folder, name))))));
}

/** Kept as an empty file's age, so that restarts cannot put the backup alert off for ever. */
async function firstStartAt(dataDir: string): Promise<number> {
  const file = join(dataDir, 'first-start');
  await mkdir(dataDir, { recursive: true })
    .then(() => writeFile(file, '', { flag: 'wx' }))
    .catch(() => undefined);
  return (await modifiedAt(file)) || performance.timeOrigin / SECOND;
}

/** Adds the backups' figures. @returns the first start, in milliseconds */
export async function watchBackups(metrics: Metrics, dataDir: string): Promise<number> {
  const firstStart = await firstStartAt(dataDir);
  metrics.gauge(
    'arcadehub_last_backup_timestamp_seconds',
    'When the newest backup in DATA_DIR/backups was written; 0 when there is none.',
    () => lastBackupAt(dataDir),
  );
  metrics.gauge(
    'arcadehub_first_start_timestamp_seconds',
    'When a server first started with this DATA_DIR.',
    () => firstStart,
  );
  return firstStart * SECOND;
}
