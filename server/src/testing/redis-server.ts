import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, freePort, Program } from './program.ts';
import { dockerRunsLinux, serviceIn, type Service } from './service.ts';

const IMAGE = 'redis:7-alpine';
const REDIS_PORT = 6379;

/** It saves nothing, so it is empty after each restart. */
const flagsWith = (password: string): string[] => ['--save', '', '--requirepass', password];

async function startContainer(): Promise<Service> {
  const { GenericContainer } = await import('testcontainers');
  const [port, password] = [await freePort(), randomUUID()];
  const container = await new GenericContainer(IMAGE)
    .withCommand(['redis-server', ...flagsWith(password)])
    .withExposedPorts({ container: REDIS_PORT, host: port })
    .start();
  const url = `redis://:${password}@${container.getHost()}:${port}`;
  return serviceIn(container, url, ['redis-cli', '-a', password, 'ping']);
}

async function startLocal(path: string): Promise<Service> {
  const cwd = await mkdtemp(join(tmpdir(), 'arcadehub-redis-'));
  const [port, password] = [await freePort(), randomUUID()];
  const flags = ['--bind', '127.0.0.1', '--port', String(port), ...flagsWith(password)];
  const redis = new Program([path, ...flags], 'Ready to accept connections', { cwd });
  await redis.start();
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    stop: () => redis.end(),
    start: () => redis.start(),
    dispose: () => redis.end().then(() => rm(cwd, { recursive: true, force: true })),
  };
}

/** The way to start Redis on this machine, if there is one. */
export async function findRedis(): Promise<(() => Promise<Service>) | undefined> {
  if (await dockerRunsLinux()) return startContainer;
  const path = findProgram('redis-server');
  return path === undefined ? undefined : () => startLocal(path);
}
