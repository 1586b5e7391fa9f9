import { setTimeout } from 'node:timers/promises';
import { at } from '#shared/kit/at';
import type { TestCluster } from '#server/testing/test-cluster';
import type { Fault } from './schedule.ts';

/**
 * Causes a fault, and starts again what it stopped.
 *
 * @returns from when all that play needs was there: a live server, the database and Redis
 */
export async function inflict(
  cluster: TestCluster,
  { kind, server: index, lastsMs }: Fault,
  signal: AbortSignal,
): Promise<number> {
  const server = at(cluster.servers, index);
  const last = (): Promise<void> => setTimeout(lastsMs, undefined, { signal });
  const began = Date.now();
  switch (kind) {
    case 'kill':
      await server.kill();
      await last();
      await server.start();
      return began;
    case 'stop': {
      const code = await server.stop();
      if (code !== 0) throw new Error(`After SIGTERM a server ended with ${String(code)}.`);
      await last();
      await server.start();
      return began;
    }
    case 'stall':
    case 'freeze':
      server.freeze();
      await last();
      server.thaw();
      return began;
    case 'kill-both': {
      await Promise.all(cluster.servers.map((one) => one.kill()));
      await last();
      const starts = cluster.servers.map((one) => one.start().then(() => Date.now()));
      return Math.min(...(await Promise.all(starts)));
    }
    case 'kill-without-postgres':
    case 'stop-without-postgres':
    case 'kill-without-redis': {
      const service = kind.endsWith('redis') ? cluster.redis : cluster.postgres;
      await service.stop();
      await last();
      await (kind.startsWith('kill') ? server.kill() : server.stop());
      await service.start();
      const since = Date.now();
      await server.start();
      return since;
    }
    case 'postgres':
    case 'redis':
      await cluster[kind].stop();
      await last();
      await cluster[kind].start();
      return Date.now();
  }
}
