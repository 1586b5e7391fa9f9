import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import * as z from 'zod';
import { SUBJECTS } from '#server/main';
import type { Progress } from '#server/platform/backup/stored-data';
import { databaseOptionsOf, type DatabaseOptions } from '#server/platform/database/database';
import { describeSettings, readSettings } from '#server/platform/settings/settings';
import type * as Commands from './move-data.ts';
import { serve } from './serve.ts';
import { showProgress } from './show-progress.ts';
import { verify } from './verify.ts';

const PACKAGE_FILE = new URL('../../../package.json', import.meta.url);

/** Runs a long job on the database that the settings name, and prints its report. */
async function onDatabase(
  job: (commands: typeof Commands, options: DatabaseOptions, progress: Progress) => Promise<string>,
): Promise<void> {
  const options = databaseOptionsOf(readSettings(), SUBJECTS);
  // They load PostgreSQL's driver, which a server on SQLite is spared.
  const commands = await import('./move-data.ts');
  console.log(await showProgress((progress) => job(commands, options, progress)));
}

/** The `arcadehub` command.  */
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
    .action(serve);

  program
    .command('verify')
    .description('play a replay file again, and check its seed and its result')
    .argument('<file>', 'a saved replay, compressed with gzip or not')
    .action(async (file: string) => console.log(await verify(file)));

  program
    .command('load')
    .description("add to or replace a game's content, such as its cards; the server may be running")
    .argument('<game>', "the game's id")
    .argument('<file>', "a content file, in the form that the game's README gives")
    .action((game: string, file: string) =>
      onDatabase(({ load }, options) => load(options, game, file)),
    );

  program
    .command('backup')
    .description(
      'save the database to a file, and the other data beside it; the server may be running',
    )
    .argument('[file]', 'a new file, or a folder (DATA_DIR/backups)')
    .action((file: string | undefined) =>
      onDatabase(({ backup }, options, progress) => backup(options, file, progress)),
    );

  program
    .command('restore')
    .description("bring back a backup's database and files; stop every server first")
    .argument('<file>', 'a backup of the same kind of database')
    .option('--force', 'replace the data that is there, keeping a copy in DATA_DIR/backups')
    .action((file: string, { force = false }: { force?: boolean }) =>
      onDatabase(({ restore }, options, progress) => restore(options, file, force, progress)),
    );

  program
    .command('copy-db')
    .description('copy the SQLite database to PostgreSQL; stop the server first')
    .argument('<url>', 'an empty database, as postgres://user@host/name; DB_PASS is its password')
    .action((url: string) =>
      onDatabase(({ copyDb }, options, progress) => copyDb(options, url, progress)),
    );

  program
    .command('archive')
    .description('move old replays from the database to DATA_DIR/replays, where they still open')
    .requiredOption('--older-than <days>', 'how long ago a match must have ended')
    .action(({ olderThan }: { olderThan: string }) =>
      onDatabase(({ archive }, options, progress) => archive(options, olderThan, progress)),
    );

  return program;
}
