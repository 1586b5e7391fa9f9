import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import * as z from 'zod';

const PACKAGE_FILE = new URL('../../../package.json', import.meta.url);

/** The `arcadehub` command. Each subcommand loads its code only when it runs. */
export function createProgram(): Command {
  const { version } = z
    .object({ version: z.string() })
    .parse(JSON.parse(readFileSync(PACKAGE_FILE, 'utf8')));
  const program = new Command('arcadehub')
    .description('A self-hosted multiplayer arcade. Settings come from the environment or .env.')
    .version(version);

  program
    .command('serve', { isDefault: true })
    .description('serve the web client, the API and the games')
    .action(async () => (await import('./serve.ts')).serve());

  return program;
}
