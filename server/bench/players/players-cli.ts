import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { SUBJECTS } from '#server/main';
import type { Database } from '#server/platform/database/connection';
import { openDatabase, type DatabaseOptions } from '#server/platform/database/database';
import { findPostgres } from '#server/testing/postgres-server';
import { markdownTable } from '../markdown-table.ts';
import { median } from '../median.ts';
import { populate } from './population.ts';
import { checkBoards, readsOf } from './reads.ts';

const FEW = 10_000;
const MOST = 10_000_000;
const TARGET_RATIO = 3;
const WARM_UPS = 20;
const SAMPLES = 101;
const TITLES = { sqlite: 'SQLite', postgres: 'PostgreSQL' };
type Kind = keyof typeof TITLES;

const { values } = parseArgs({
  options: { database: { type: 'string' }, players: { type: 'string', default: '1000000' } },
});
const many = z.coerce.number().int().min(FEW).max(MOST).safeParse(values.players).data;
if (many === undefined) throw new Error(`--players must be a whole number from ${FEW} to ${MOST}.`);
const kinds = (['sqlite', 'postgres'] as const).filter(
  (kind) => (values.database ?? kind) === kind,
);
if (kinds.length === 0) throw new Error('--database must be sqlite or postgres.');
const sizes = [FEW, many];
const cleanUps: (() => Promise<unknown>)[] = [];

async function emptyDatabase(kind: Kind): Promise<DatabaseOptions> {
  const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-bench-'));
  cleanUps.push(() => rm(dataDir, { recursive: true, force: true }));
  if (kind === 'sqlite') return { subjects: SUBJECTS, dataDir };
  const start = await findPostgres();
  if (!start) throw new Error('PostgreSQL was not found. Install it, or pass --database sqlite.');
  const service = await start();
  cleanUps.push(() => service.dispose());
  return { subjects: SUBJECTS, dataDir, url: service.url };
}

async function filledDatabase(kind: Kind, players: number): Promise<Database> {
  console.error(`Filling ${TITLES[kind]} with ${players} players.`);
  const options = await emptyDatabase(kind);
  const filling = await openDatabase(options);
  await populate(filling, players).finally(() => filling.close());
  const database = await openDatabase(options);
  cleanUps.push(() => database.close());
  await database.read((queries) => checkBoards(queries, players));
  return database;
}

/** The median milliseconds of each read, at each size. */
async function measure(kind: Kind): Promise<Map<string, number[]>> {
  const random = new SeededRandom(seedFrom('players'));
  const timed = new Map<string, { run: () => Promise<unknown>; times: number[] }[]>();
  for (const players of sizes) {
    const database = await filledDatabase(kind, players);
    const reads = await database.read((queries) => readsOf(queries, players, random));
    for (const [name, read] of Object.entries(reads)) {
      timed.set(name, [...(timed.get(name) ?? []), { run: () => database.read(read), times: [] }]);
    }
  }
  // The reads and the sizes take turns, so that a change in other load falls on all alike.
  for (let round = -WARM_UPS; round < SAMPLES; round++) {
    for (const both of timed.values()) {
      for (const { run, times } of round % 2 ? both.toReversed() : both) {
        const start = performance.now();
        await run();
        if (round >= 0) times.push(performance.now() - start);
      }
    }
  }
  return new Map([...timed].map(([name, both]) => [name, both.map(({ times }) => median(times))]));
}

const rows = new Map<string, string[]>();
for (const kind of kinds) {
  try {
    for (const [name, medians] of await measure(kind)) {
      const ratio = at(medians, 1) / at(medians, 0);
      if (ratio > TARGET_RATIO) process.exitCode = 1;
      const cells = [...medians, ratio].map((figure) => figure.toFixed(2));
      rows.set(name, [...(rows.get(name) ?? [name]), ...cells]);
    }
  } finally {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }
}
const headings = kinds.flatMap((kind) => [
  ...sizes.map((players) => `${TITLES[kind]}, ms at ${players.toLocaleString('en')}`),
  'Ratio',
]);
console.log(markdownTable(['Read', ...headings], [...rows.values()]));
