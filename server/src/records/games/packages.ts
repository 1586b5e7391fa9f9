import { execFile, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import pTimeout from 'p-timeout';
import type { EntitySchema, EntityTarget } from 'typeorm';
import * as z from 'zod';
import { badPackage, unpackGame } from '#shared/files/game-package';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { KIT_VERSION, listingShape, PACKAGE_FILES, type Listing } from '#shared/protocol/packages';
import { advisoryLock, type Database } from '#server/platform/database/connection';
import { bytes, table, text, type BytesType } from '#server/platform/database/table';
import { describeProblem } from '#server/platform/http/describe-problem';
import { startWorker } from '#server/platform/jobs/start-worker';
import { SECOND } from '#server/platform/time/clock';
import { builtInIds, RESERVED_IDS } from './catalog.ts';
import type { CheckRequest } from './check-process.ts';
import { textIn } from './load-package.ts';

/** Every version stays, for the matches and replays that were played with it. `listing` is JSON. */
type PackageRow = {
  hash: string;
  game: string;
  state: 'current' | 'replaced' | 'removed';
  listing: string;
  archive: Buffer;
};
/** Queries go by this name, since the entity itself differs between the databases. */
export const PackageEntity: EntityTarget<PackageRow> = 'game_packages';

export function packageEntity(type: BytesType): EntitySchema<PackageRow> {
  return table('game_packages', {
    hash: text().primary(),
    game: text(),
    state: text<PackageRow['state']>(),
    listing: text(),
    archive: bytes(type),
  });
}

/** A name on the registry, with or without a version. Nothing that npm would take for a folder, an address or an option. */
export const npmNameShape = z
  .string()
  .max(214)
  .regex(/^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*(@[a-z0-9][\w.-]*)?$/)
  .refine((name) => !/\.(tgz|tar|gz)$/.test(name));

export async function fetchFromNpm(name: string): Promise<Buffer> {
  const cwd = await mkdtemp(join(tmpdir(), 'arcadehub-add-'));
  try {
    const options = {
      cwd,
      shell: process.platform === 'win32',
      timeout: LIMITS.packageCheckSeconds * SECOND,
    };
    await promisify(execFile)(
      'npm',
      ['pack', '--ignore-scripts', npmNameShape.parse(name)],
      options,
    );
    return await readFile(join(cwd, ...(await readdir(cwd))));
  } catch (error) {
    throw badPackage(
      `npm could not fetch ${name} (${/\bE[A-Z0-9]{3,}\b/.exec(String(error))?.[0] ?? 'no answer'})`,
    );
  } finally {
    await rm(cwd, { recursive: true });
  }
}

/** The desktop app may start no Node of its own, so there it is a thread. */
async function conformanceProblem(request: CheckRequest, seconds: number): Promise<string> {
  const module = new URL('check-process', import.meta.url);
  const extension = extname(import.meta.url);
  const execArgv = [
    '--max-old-space-size=512',
    ...(extension === '.ts' ? ['--import', 'tsx'] : []),
  ];
  // The server's secrets stay out of its environment.
  const child = process.versions.electron
    ? startWorker(module)
    : fork(new URL(module.href + extension), { execArgv, env: {}, stdio: 'ignore' });
  try {
    if ('send' in child) child.send(request);
    else child.postMessage(request);
    const answer = Promise.race([
      once(child, 'message').then(([problem]) => String(problem)),
      once(child, 'exit').then(() => 'it ended the process that checked it'),
    ]);
    return await pTimeout(answer, {
      milliseconds: seconds * SECOND,
      fallback: () => `its check took over ${seconds} s`,
    });
  } finally {
    if ('kill' in child) child.kill('SIGKILL');
    else await child.terminate();
  }
}

function parse<Value>(shape: z.ZodType<Value>, json: string, file: string): Value {
  try {
    return shape.parse(JSON.parse(json));
  } catch (error) {
    throw badPackage(
      `${file}: ${error instanceof z.ZodError ? describeProblem(error) : 'it is no JSON'}`,
    );
  }
}

/** A package that has been read, with none of its code run. */
export interface Candidate extends CheckRequest {
  hash: string;
  listing: Listing;
  archive: Buffer;
}

export async function readPackage(archive: Buffer): Promise<Candidate> {
  const files = await unpackGame(archive);
  const json = textIn(files, 'listing');
  if (json.length > LIMITS.listingBytes)
    throw badPackage(`its cover and strings are over ${LIMITS.listingBytes / 1024} kB`);
  const { kit } = parse(z.object({ kit: z.int() }), json, PACKAGE_FILES.listing);
  if (kit > KIT_VERSION)
    throw badPackage(
      `it needs kit ${kit}, and this server has kit ${KIT_VERSION}. Upgrade ArcadeHub`,
    );
  const listing = parse(listingShape, json, PACKAGE_FILES.listing);
  const { manifest } = listing;
  if ([...RESERVED_IDS, ...(await builtInIds())].includes(manifest.id))
    throw badPackage(`the id "${manifest.id}" is taken by the server's own`);
  if (!files.has(PACKAGE_FILES.client + PACKAGE_FILES.script)) throw badPackage('it has no client');
  const records = parse(
    z.record(z.string(), z.unknown()),
    textIn(files, 'records'),
    PACKAGE_FILES.records,
  );
  const hash = createHash('sha256').update(archive).digest('hex');
  return { hash, listing, archive, manifest, records, code: textIn(files, 'server') };
}

/** Makes it the game's current version, unchecked. */
export function storePackage(
  database: Database,
  { hash, listing, archive, manifest }: Candidate,
): Promise<void> {
  return database.transaction(async (queries) => {
    await advisoryLock(queries, 'game packages');
    const game = manifest.id;
    const current = await queries.findOne(PackageEntity, {
      select: { listing: true },
      where: { game, state: 'current' },
    });
    const title =
      current && listingShape.safeParse(JSON.parse(current.listing)).data?.manifest.metadata.title;
    if (title && title !== manifest.metadata.title)
      throw badPackage(`the id "${game}" is taken by ${title}. Remove that game first`);
    await queries.update(PackageEntity, { game }, { state: 'replaced' });
    await queries.upsert(
      PackageEntity,
      { hash, game, state: 'current', listing: JSON.stringify(listing), archive },
      ['hash'],
    );
    if ((await queries.count(PackageEntity)) > LIMITS.packages)
      throw badPackage(`a server keeps ${LIMITS.packages} packages at most`);
  });
}

/** Checks a game and stores it. Every process takes it up by itself. */
export async function addPackage(
  database: Database,
  candidate: Candidate,
  seconds: number = LIMITS.packageCheckSeconds,
): Promise<{ id: string; version: string; hash: string }> {
  const { manifest, code, records, hash } = candidate;
  const problem = await conformanceProblem({ manifest, code, records }, seconds);
  if (problem) throw badPackage(problem.replace(/\.$/, ''));
  await storePackage(database, candidate);
  return { id: manifest.id, version: manifest.version, hash };
}

export async function removePackage(database: Database, game: string): Promise<void> {
  // PostgreSQL fails on a NUL, even in a comparison.
  const { affected } = await database.transaction((queries) =>
    queries.update(
      PackageEntity,
      { game: game.replaceAll('\0', ' '), state: 'current' },
      { state: 'removed' },
    ),
  );
  if (affected) return;
  throw (await builtInIds()).includes(game)
    ? new Refused('built_in_game')
    : new Refused('game_not_found', { game: game.slice(0, 40) });
}
