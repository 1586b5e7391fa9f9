import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import * as z from 'zod';
import { readEnvFile } from '../env-file.ts';
import { describeSettings, parseSettings } from '../settings.ts';

const PACKAGE_FILE = new URL('../../../package.json', import.meta.url);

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
      const settings = parseSettings({ ...readEnvFile('.env'), ...process.env });
      console.log(await (await import('./load.ts')).load(settings, game, file));
    });

  return program;
}
