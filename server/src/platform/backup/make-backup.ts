import { rm, stat } from 'node:fs/promises';
import type { DatabaseOptions } from '../database/database.ts';
import { OWNER_ONLY, writeWhole } from '../files/whole-file.ts';
import { SECOND } from '../time/clock.ts';
import { ownFilesFolder, saveOwnFiles, saveReplays, type Copying } from './data-files.ts';
import { findPostgresProgram, runProgram } from './postgres-programs.ts';
import { existingSqliteFile, snapshotSqlite } from './sqlite-file.ts';
import { seal } from './sqlite-seal.ts';
import { megabytes } from './stored-data.ts';

const PROGRESS_MS = SECOND / 2;

type Dump = (part: string) => Promise<void>;

async function dumpOf(options: DatabaseOptions, signal?: AbortSignal): Promise<Dump> {
  if (!options.url) {
    const source = existingSqliteFile(options.dataDir);
    return (part) => snapshotSqlite(source, part, signal).then(() => seal(part));
  }
  // It loads the driver, which a server on SQLite is spared.
  const { inspectPostgres, libpqEnvironment } = await import('./postgres-target.ts');
  const { name, major, tables } = await inspectPostgres(options);
  if (tables.length === 0) throw new Error(`There is nothing of ArcadeHub's in ${name}.`);
  // A later one writes a form that the server's own pg_restore cannot read.
  const program = await findPostgresProgram('pg_dump', major, 'oldest');
  return async (part) => {
    const flags = ['--format=custom', '--no-password', `--file=${part}`];
    await runProgram(program, flags, { env: libpqEnvironment(options), signal });
  };
}

/**
 * Saves the database as it is at one moment, and the data folder's files beside it, while a server
 * may be running. It holds password hashes and the key to the tokens, so only its owner may read it.
 *
 * @returns the file's size in bytes
 */
export async function makeBackup(
  options: DatabaseOptions,
  file: string,
  { signal, progress }: Copying = {},
): Promise<number> {
  const dump = await dumpOf(options, signal);
  const fill = async (part: string): Promise<void> => {
    const report = ({ size }: { size: number }): void => progress?.('Backing up', megabytes(size));
    report({ size: 0 });
    // Results move from files into the database, and replays out of it. In this order none is missed.
    await saveOwnFiles(options.dataDir, file);
    const timer = setInterval(() => void stat(part).then(report, () => undefined), PROGRESS_MS);
    await dump(part).finally(() => clearInterval(timer));
    await saveReplays(options.dataDir, file, { signal, progress });
  };
  const removeOwnFiles = (): Promise<void> =>
    rm(ownFilesFolder(file), { recursive: true, force: true });
  // A backup of the same name, since deleted, may have left its files.
  await removeOwnFiles();
  await writeWhole(file, fill, OWNER_ONLY).catch(async (error: unknown) => {
    await removeOwnFiles();
    throw error;
  });
  return (await stat(file)).size;
}
