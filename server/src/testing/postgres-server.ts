import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import type { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

export interface PostgresServer {
  /** With the user and the password. */
  url: string;
  stop(): Promise<unknown>;
}

const run = promisify(execFile);
const IMAGE = 'postgres:17-alpine';
const DOCKER_PATIENCE_MS = 5000;
/** Where Debian and Windows keep one folder per version, off the PATH. */
const INSTALL_ROOTS = ['/usr/lib/postgresql', 'C:\\Program Files\\PostgreSQL'];
const INITDB = process.platform === 'win32' ? 'initdb.exe' : 'initdb';

/** Listens on a free loopback port, and gives its number. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('No port was given.');
  return address.port;
}

async function startContainer(): Promise<PostgresServer> {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer(IMAGE).start();
  return { url: container.getConnectionUri(), stop: () => container.stop() };
}

/** PostgreSQL refuses to run as root. */
async function account(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> =>
    Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

async function startLocal(programs: string): Promise<PostgresServer> {
  const folder = await mkdtemp(join(tmpdir(), 'arcadehub-postgres-'));
  const owner = await account();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const password = randomUUID();
  await writeFile(join(folder, 'password'), password);
  const setup = '-D data -U postgres -A password --pwfile=password -E UTF8 --no-locale --no-sync';
  await run(join(programs, INITDB), setup.split(' '), options);

  const probe = createServer();
  const port = String(await listenOnLoopback(probe));
  await once(probe.close(), 'close');
  const flags = `-D data -h 127.0.0.1 -p ${port} -F -N 200 --unix_socket_directories=`;
  const server = spawn(join(programs, 'postgres'), flags.split(' '), options);
  const exited = once(server, 'exit');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      if (log.includes('ready to accept connections')) resolve();
    });
    exited.then(() => {
      reject(new Error(`PostgreSQL did not start: ${log}`));
    }, reject);
  });
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      await run(join(programs, 'pg_ctl'), ['stop', '-D', 'data', '-m', 'immediate'], options);
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

function findPrograms(): string | undefined {
  const installed = INSTALL_ROOTS.filter((root) => existsSync(root)).flatMap((root) =>
    readdirSync(root).map((version) => join(root, version, 'bin')),
  );
  const onPath = process.env.PATH?.split(delimiter) ?? [];
  return [...installed, ...onPath].find((folder) => existsSync(join(folder, INITDB)));
}

function dockerRunsLinux(): Promise<boolean> {
  return run('docker', ['version', '--format', '{{.Server.Os}}'], {
    timeout: DOCKER_PATIENCE_MS,
  }).then(
    ({ stdout }) => stdout.trim() === 'linux',
    () => false,
  );
}

/** The way to start PostgreSQL on this machine, if there is one. */
export async function findPostgres(): Promise<(() => Promise<PostgresServer>) | undefined> {
  if (await dockerRunsLinux()) return startContainer;
  const programs = findPrograms();
  return programs === undefined ? undefined : () => startLocal(programs);
}
