// `arcadehub game new`, and the commands that run in a game's own folder.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as z from 'zod';
import { manifestShape } from '#shared/kit/manifest';
import { asGame, type InstalledGame } from '#server/records/games/catalog';
import { runBundle } from '#server/records/games/load-package';
import { readPackage } from '#server/records/games/packages';
import { ROOT } from '../setup/files.js';
import { ownFigures, writeFigures } from './audit.ts';
import { bundleForServer, packGame } from './bundle.ts';
import { checkConformance } from './check-conformance.ts';
import { checkLayout } from './check-layout.ts';
import { serveForDevelopment } from './dev-arcade.ts';
import { manifestIn } from './entry.ts';
import { commonFigures } from './figures.ts';
import { lintGames } from './lint.ts';
import { copyTemplate, idProblem } from './new-game.ts';
import { readRecords, writeRecords } from './records.ts';

/** This copy of ArcadeHub. Once built, the tools lie under its `dist`. */
const INSTALLED = basename(ROOT) === 'dist' ? dirname(ROOT) : resolve(ROOT);
/** A new game gets the versions of these that this release is built with. */
const TOOLS =
  '@babylonjs/core @colyseus/schema @sveltejs/vite-plugin-svelte eslint eslint-plugin-svelte svelte typescript typescript-eslint vite zod'.split(
    ' ',
  );
const COMMANDS = `npm install
arcadehub game dev                # play it as you change it
npm test
arcadehub game record --replace   # after a rule changes, until the game is released
arcadehub game audit
arcadehub game pack               # checks it, and writes the file to add to an arcade`;

function here(): string {
  if (existsSync('funday-plugin.json')) return process.cwd();
  throw new Error(
    'There is no funday-plugin.json here. Run this in a game\'s folder, or make one with "arcadehub game new <id>".',
  );
}

async function load(folder: string): Promise<InstalledGame> {
  return asGame(
    basename(folder),
    manifestIn(folder),
    runBundle(await bundleForServer(folder), 'match-handler'),
  );
}

export function create(id: string, { turns = false }: { turns?: boolean }): void {
  const problem = idProblem('.', id);
  if (problem) throw new Error(problem);
  copyTemplate('.', id, turns, { '{{commands}}': COMMANDS, '@jest/globals': 'vitest' });
  const versions = z.record(z.string(), z.string());
  const own = z
    .object({ dependencies: versions, devDependencies: versions })
    .parse(JSON.parse(readFileSync(join(INSTALLED, 'package.json'), 'utf8')));
  const tools = TOOLS.map(
    (name) => [name, own.dependencies[name] ?? own.devDependencies[name]] as const,
  );
  const devDependencies = {
    arcadehub: `file:${INSTALLED}`,
    ...Object.fromEntries(tools),
    vitest: '^4',
  };
  const compilerOptions = {
    ...{ strict: true, noUncheckedIndexedAccess: true, skipLibCheck: true, noEmit: true },
    ...{
      target: 'es2023',
      module: 'preserve',
      allowImportingTsExtensions: true,
      types: ['vite/client'],
    },
    // The kit's types name these, and `arcadehub` is a link to a folder that does not have them all.
    paths: Object.fromEntries(
      ['svelte', 'zod', '@colyseus/schema', '@babylonjs/core/*'].map((name) => [
        name,
        [`./node_modules/${name}`],
      ]),
    ),
  };
  for (const [file, content] of Object.entries({
    'package.json': {
      name: id,
      private: true,
      type: 'module',
      scripts: { test: 'vitest run' },
      devDependencies,
    },
    'tsconfig.json': { compilerOptions, exclude: ['**/*.test.ts', 'node_modules'] },
  }))
    writeFileSync(join(id, file), `${JSON.stringify(content, undefined, 2)}\n`);
  writeFileSync(join(id, '.gitignore'), 'node_modules\n*.tgz\n');
  console.log(`Made ${id}. Next:\n\ncd ${id}\n${COMMANDS}`);
}

export const dev = (): Promise<void> => serveForDevelopment(here());

export async function record(options: { replace?: boolean }): Promise<void> {
  const written = writeRecords(here(), await load(here()), options);
  console.log(written.join('\n') || 'This version of the rules has all its records already.');
}

export async function check(): Promise<void> {
  const folder = here();
  const problems = [...checkLayout(folder), ...(await lintGames(folder, ['.'], ''))];
  // A new game has none, since they take its build tools to make.
  if (problems.length === 0 && Object.keys(readRecords(folder)).length === 0) await record({});
  problems.push(
    ...(await checkConformance(folder, () => load(folder), 'arcadehub game record --replace')),
  );
  if (problems.length > 0) throw new Error(problems.join('\n'));
  console.log(`No problems in ${basename(folder)}.`);
}

export async function audit(options: { matches: string }): Promise<void> {
  if (!/^[1-9]\d{0,5}$/.test(options.matches))
    throw new Error('--matches must be a whole number from 1 to 999999.');
  const [folder, matches] = [here(), Number(options.matches)];
  const { manifest, handler } = await load(folder);
  const figures = [
    ...commonFigures(handler, { matches, seats: manifest.metadata.minPlayers }),
    ...(await ownFigures(folder, matches, async (path) =>
      runBundle(await bundleForServer(folder, relative(folder, path)), path),
    )),
  ];
  console.log(relative(folder, writeFigures(folder, manifest.metadata.title, figures)));
}

export async function pack(): Promise<void> {
  await check();
  const { id, version } = manifestShape.parse(manifestIn(here()));
  const { archive } = await readPackage(await packGame(here()));
  writeFileSync(`${id}-${version}.tgz`, archive);
  console.log(
    `Wrote ${id}-${version}.tgz. To add it to an arcade, run there: arcadehub game add <that file>`,
  );
}
