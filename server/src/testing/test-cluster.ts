import { startNginx } from './nginx.ts';
import { createPostgresDatabase, findPostgres } from './postgres-server.ts';
import { freePort } from './program.ts';
import { findRedis } from './redis-server.ts';
import { ServerProcess } from './server-process.ts';
import type { Service } from './service.ts';

interface Options {
  /** One that the test may stop, in place of the one that a Jest run shares. */
  ownPostgres?: boolean;
  /** On unless turned off. Its configuration is for two servers. */
  nginx?: boolean;
  servers?: number;
  env?: NodeJS.ProcessEnv;
  /** A build to run, for a test that needs the client too. */
  dist?: string;
}

export interface TestCluster {
  /** nginx's, or else the first server's. */
  url: string;
  servers: [ServerProcess, ServerProcess, ...ServerProcess[]];
  redis: Service;
  postgres: Service;
  dbUrl: string;
  dispose(): Promise<void>;
}

async function start(name: string, find: typeof findRedis): Promise<Service> {
  const starter = await find();
  if (!starter) throw new Error(`${name} was not found.`);
  return starter();
}

async function sharedPostgres(desk: string): Promise<Service> {
  const refuse = (): Promise<never> => Promise.reject(new Error('This needs `ownPostgres`.'));
  const url = await createPostgresDatabase(desk);
  return { url, stop: refuse, start: refuse, dispose: () => Promise.resolve() };
}

/** Real servers, which start together on an empty database, with Redis and behind nginx. */
export async function startCluster(options: Options = {}): Promise<TestCluster> {
  const { ownPostgres, servers: count = 2, nginx = count === 2, env, dist } = options;
  const parts: Pick<Service, 'dispose'>[] = [];
  const kept = <Part extends (typeof parts)[number]>(part: Part): Part => {
    parts.unshift(part);
    return part;
  };
  async function dispose(): Promise<void> {
    for (const part of parts.splice(0)) await part.dispose();
  }

  try {
    const desk = ownPostgres ? undefined : process.env.ARCADEHUB_POSTGRES_DESK;
    const postgres = kept(await (desk ? sharedPostgres(desk) : start('PostgreSQL', findPostgres)));
    const redis = kept(await start('Redis', findRedis));
    const front = nginx ? await freePort() : undefined;
    const create = async (number: number): Promise<ServerProcess> => {
      const PORT = String(await freePort());
      const reached = front
        ? { PUBLIC_ADDRESS: `/n${number}`, TRUST_PROXY: 'on' }
        : { PUBLIC_ADDRESS: `127.0.0.1:${PORT}` };
      const shared = { DB_URL: postgres.url, REDIS_URL: redis.url };
      return kept(await ServerProcess.create({ PORT, ...shared, ...reached, ...env }, dist));
    };
    // With `servers: 1` the second is prepared, for the test to start.
    const servers: TestCluster['servers'] = [await create(1), await create(2)];
    while (servers.length < count) servers.push(await create(servers.length + 1));
    await Promise.all(servers.slice(0, count).map((server) => server.start()));
    const urls = servers.map((server) => server.url);
    const { url } = front ? kept(await startNginx(front, urls)) : servers[0];
    return { url, servers, redis, postgres, dbUrl: postgres.url, dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}
