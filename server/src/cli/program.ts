import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Command } from 'commander';
import * as z from 'zod';
import { SUBJECTS } from '#server/main';
import type { Progress } from '#server/platform/backup/stored-data';
import { databaseOptionsOf, type DatabaseOptions } from '#server/platform/database/database';
import { printable } from '#server/platform/logging/logger';
import { describeSettings, readSettings } from '#server/platform/settings/settings';
import { addGame, listGames, removeGame } from './games.ts';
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

/** An author's commands lie with the tools, and run the build tools of the game's own folder. */
async function author(command: string, ...given: unknown[]): Promise<void> {
  const module = new URL(
    `../../../tools/games/package-commands${extname(import.meta.url)}`,
    import.meta.url,
  );
  const commands = z
    .record(z.string(), z.custom<(...all: unknown[]) => unknown>())
    .parse({ ...(await import(module.href)) });
  await commands[command]?.(...given);
}

function addGameCommands(game: Command): void {
  const options = (): DatabaseOptions => databaseOptionsOf(readSettings(), SUBJECTS);
  game
    .command('add')
    .description('add or upgrade a game; the server may be running')
    .argument('<package>', 'a .tgz file, or a name on npm')
    .option('--yes', 'do not ask first')
    .action(async (source: string, { yes = false }: { yes?: boolean }) =>
      console.log(await addGame(options(), source, yes)),
    );
  game
    .command('list')
    .description("list this arcade's games")
    .action(async () => console.log(await listGames(options())));
  game
    .command('remove')
    .description('remove an added game, and keep its results')
    .argument('<id>', "the game's id")
    .action(async (id: string) => console.log(await removeGame(options(), id)));
  game
    .command('new')
    .description('make a small, complete game in ./<id>')
    .argument('<id>', 'lower-case words joined by hyphens')
    .option('--turns', 'a board game that is played by clicking')
    .action((id: string, chosen: object) => author('create', id, chosen));
  game
    .command('dev')
    .description('play the game in this folder, two seats side by side, as you change it')
    .action(() => author('dev'));
  game
    .command('check')
    .description('check its layout, boundaries and conformance')
    .action(() => author('check'));
  game
    .command('audit')
    .description('play seeded bot matches, and rewrite the figures in its audit')
    .option('--matches <count>', 'how many stand behind each figure', '400')
    .action((chosen: object) => author('audit', chosen));
  game
    .command('record')
    .description('record matches that its rules must keep playing the same way')
    .option(
      '--replace',
      "rewrite this version's records; only for rules that nobody has played yet",
    )
    .action((chosen: object) => author('record', chosen));
  game
    .command('pack')
    .description('check it, and write <id>-<version>.tgz')
    .action(() => author('pack'));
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
    .allowExcessArguments()
    .action((_options, { args: [unknown] }: Command) =>
      unknown === undefined
        ? serve()
        : program.error(`error: unknown command '${printable(unknown)}'. See "arcadehub --help".`),
    );
  addGameCommands(
    program.command('game').description("make a game, or change this arcade's games"),
  );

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
