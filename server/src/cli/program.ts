import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import * as z from 'zod';
import type { Progress } from '#server/platform/backup/progress';
import type { DatabaseOptions } from '#server/platform/database/database';
import { describeSettings } from '#server/platform/settings/settings';
import { readSettings } from './read-settings.ts';
import { showProgress } from './show-progress.ts';

const PACKAGE_FILE = new URL('../../../package.json', import.meta.url);

/** Runs a long job on the database that the settings name, and prints its report. */
async function onDatabase(
  job: (options: DatabaseOptions, progress: Progress) => Promise<string>,
): Promise<void> {
  const { databaseOptionsOf } = await import('#server/platform/database/database');
  const options = databaseOptionsOf(readSettings(), (await import('../main.ts')).SUBJECTS);
  console.log(await showProgress((progress) => job(options, progress)));
}

/** The `arcadehub` command. Each subcommand loads its code only when it runs. */
export function createProgram(): Command {
  const { version } = z
    .object({ version: z.string() })
    .parse(JSON.parse(readFileSync(PACKAGE_FILE, 'utf8')));
  const program = new Command('arcadehub')
    .description('A self-hosted multiplayer arcade. Settings come from the environment or .env.')
    .addHelpText('after', describeSettings())
    .version(version);

  program
    .command('serve', { isDefault: true })
    .description('serve the web client, the API and the games')
    .action(async () => (await import('./serve.ts')).serve());

  program
    .command('verify')
    .description('play a replay file again, and check its seed and its result')
    .argument('<file>', 'a saved replay, compressed with gzip or not')
    .action(async (file: string) => {
      console.log(await (await import('./verify.ts')).verify(file));
    });

  program
    .command('load')
    .description("add to or replace a game's content, such as its cards; the server may be running")
    .argument('<game>', "the game's id")
    .argument('<file>', "a content file, in the form that the game's README gives")
    .action(async (game: string, file: string) => {
      console.log(await (await import('./load.ts')).load(readSettings(), game, file));
    });

  program
    .command('backup')
    .description(
      'save the database to a file, and the other data beside it; the server may be running',
    )
    .argument('[file]', 'a new file, or a folder (DATA_DIR/backups)')
    .action(async (file: string | undefined) => {
      const { backup } = await import('./backup.ts');
      await onDatabase((options, progress) => backup(options, file, progress));
    });

  program
    .command('restore')
    .description("bring back a backup's database and files; stop every server first")
    .argument('<file>', 'a backup of the same kind of database')
    .option('--force', 'replace the data that is there, keeping a copy in DATA_DIR/backups')
    .action(async (file: string, { force = false }: { force?: boolean }) => {
      const { restore } = await import('./restore.ts');
      await onDatabase((options, progress) => restore(options, file, force, progress));
    });

  program
    .command('copy-db')
    .description('copy the SQLite database to PostgreSQL; stop the server first')
    .argument('<url>', 'an empty database, as postgres://user@host/name; DB_PASS is its password')
    .action(async (url: string) => {
      const { copyDb } = await import('./copy-db.ts');
      await onDatabase((options, progress) => copyDb(options, url, progress));
    });

  program
    .command('archive')
    .description('move old replays from the database to DATA_DIR/replays, where they still open')
    .requiredOption('--older-than <days>', 'how long ago a match must have ended')
    .action(async ({ olderThan }: { olderThan: string }) => {
      const { archive } = await import('./archive.ts');
      await onDatabase((options, progress) => archive(options, olderThan, progress));
    });

  return program;
}
