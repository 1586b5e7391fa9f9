import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DatabaseOptions } from '../database/database.ts';
import { UNFINISHED } from '../files/whole-file.ts';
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
  const stamp = new Date(time).toISOString().replace(/:|\.\d+/g, '');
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
