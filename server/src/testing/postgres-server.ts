import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { programFolders } from '#server/platform/backup/postgres-programs';
import { freePort, Program } from './program.ts';
import { dockerRunsLinux, serviceIn, type Service } from './service.ts';

const run = promisify(execFile);
const IMAGE = 'postgres:17-alpine';
const POSTGRES_PORT = 5432;
const INITDB = process.platform === 'win32' ? 'initdb.exe' : 'initdb';

/** Listens on a free loopback port, and gives its number. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('No port was given.');
  return address.port;
}

async function startContainer(): Promise<Service> {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer(IMAGE)
    .withExposedPorts({ container: POSTGRES_PORT, host: await freePort() })
    .start();
  return serviceIn(container, container.getConnectionUri(), ['pg_isready']);
}

/** PostgreSQL refuses to run as root. */
async function account(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> =>
    Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

async function startLocal(programs: string): Promise<Service> {
  const folder = await mkdtemp(join(tmpdir(), 'arcadehub-postgres-'));
  const owner = await account();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const password = randomUUID();
  await writeFile(join(folder, 'password'), password);
  const setup = '-D data -U postgres -A password --pwfile=password -E UTF8 --no-locale --no-sync';
  await run(join(programs, INITDB), setup.split(' '), options);

  const port = await freePort();
  const flags = `-D data -h 127.0.0.1 -p ${port} -F -N 200 --unix_socket_directories=`;
  const server = new Program(
    [join(programs, 'postgres'), ...flags.split(' ')],
    'ready to accept connections',
    options,
  );
  await server.start();
  async function stop(): Promise<void> {
    // It fails when there is nothing to stop, and then the signal does nothing either.
    await run(join(programs, 'pg_ctl'), ['stop', '-D', 'data', '-m', 'immediate'], options).catch(
      () => undefined,
    );
    await server.end();
  }
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    stop,
    start: () => server.start(),
    dispose: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}

function findPrograms(): string | undefined {
  return programFolders().find((folder) => existsSync(join(folder, INITDB)));
}

/** A new database in the PostgreSQL that a Jest run shares. @returns its URL */
export async function createPostgresDatabase(desk: string): Promise<string> {
  const answer = await fetch(desk, { headers: { connection: 'close' } });
  const text = await answer.text();
  if (!answer.ok) throw new Error(text);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(text);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(`/${name}`, text).href;
}

/** The way to start PostgreSQL on this machine, if there is one. */
export async function findPostgres(): Promise<(() => Promise<Service>) | undefined> {
  if (await dockerRunsLinux()) return startContainer;
  const programs = findPrograms();
  return programs === undefined ? undefined : () => startLocal(programs);
}
