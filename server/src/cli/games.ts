import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { pino } from 'pino';
import { LIMITS } from '#shared/protocol/limits';
import { listingShape } from '#shared/protocol/packages';
import type { Database } from '#server/platform/database/connection';
import { openDatabase, type DatabaseOptions } from '#server/platform/database/database';
import { printable } from '#server/platform/logging/logger';
import { discoverGames } from '#server/records/games/catalog';
import { InstalledGames } from '#server/records/games/installed-games';
import {
  addPackage,
  fetchFromNpm,
  npmNameShape,
  PackageEntity,
  readPackage,
  removePackage,
} from '#server/records/games/packages';
import { readBounded } from './read-bounded.ts';

export async function withDatabase<Result>(
  options: DatabaseOptions,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(options);
  return work(database).finally(() => database.close());
}

export async function installedIn(database: Database): Promise<InstalledGames> {
  return new InstalledGames(await discoverGames(), new Map(), {
    database,
    logger: pino({ enabled: false }),
  });
}

async function agrees(): Promise<boolean> {
  const terminal = createInterface(process.stdin, process.stdout);
  const ended = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([terminal.question('Add it? [y/N] '), ended]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export async function addGame(
  options: DatabaseOptions,
  source: string,
  yes: boolean,
): Promise<string> {
  const isOnNpm = !existsSync(source) && npmNameShape.safeParse(source).success;
  const candidate = await readPackage(
    await (isOnNpm ? fetchFromNpm(source) : readBounded(source, LIMITS.packageBytes)),
  );
  const name = `${printable(candidate.manifest.metadata.title)} ${candidate.manifest.version}`;
  console.log(
    `${name} is code that will run on this server, with all of its rights and data, and in your players' browsers.\nAdd it only if you trust its author.`,
  );
  if (!yes && !(await agrees()))
    throw new Error('Nothing was added. To add it without being asked, pass --yes.');
  await withDatabase(options, (database) => addPackage(database, candidate));
  return `Added ${name}. A running server offers it in a moment.`;
}

export async function listGames(options: DatabaseOptions): Promise<string> {
  const added = await withDatabase(options, (database) =>
    database.read((queries) =>
      queries.find(PackageEntity, {
        select: { listing: true },
        where: { state: 'current' },
        order: { game: 'ASC' },
      }),
    ),
  );
  return [
    ...(await discoverGames()).map(({ manifest }) => ({ ...manifest, kind: 'built in' })),
    ...added.map(({ listing }) => ({
      ...listingShape.parse(JSON.parse(listing)).manifest,
      kind: 'added',
    })),
  ]
    .map(
      ({ id, version, metadata, kind }) =>
        `${id.padEnd(20)} ${version.padEnd(8)} ${kind.padEnd(9)} ${printable(metadata.title)}`,
    )
    .join('\n');
}

export async function removeGame(options: DatabaseOptions, id: string): Promise<string> {
  await withDatabase(options, (database) => removePackage(database, id));
  return `Removed ${id}. Its matches under way finish, and its results and replays stay.`;
}
