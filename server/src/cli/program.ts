import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import * as z from 'zod';
import { describeSettings } from '../settings.ts';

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

  return program;
}
