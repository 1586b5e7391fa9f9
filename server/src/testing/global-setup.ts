import { createServer } from 'node:http';
import { findPostgres, listenOnLoopback } from './postgres-server.ts';
import { findRedis } from './redis-server.ts';
import type { Service } from './service.ts';

declare global {
  /** Jest shares nothing else between its set-up and its teardown. */
  var stopTestPostgres: (() => Promise<void>) | undefined;
}

/**
 * Offers one PostgreSQL to all of a run's workers. It starts when a test first asks for its URL,
 * so a run that needs none pays nothing.
 */
export default async function globalSetup(): Promise<void> {
  if (await findRedis()) process.env.ARCADEHUB_HAS_REDIS = '1';
  const start = await findPostgres();
  if (!start) return;
  let postgres: Promise<Service> | undefined;
  const desk = createServer((_request, response) => {
    postgres ??= start();
    postgres.then(
      ({ url }) => response.end(url),
      (error: unknown) => response.writeHead(500).end(String(error)),
    );
  });
  process.env.ARCADEHUB_POSTGRES_DESK = `http://127.0.0.1:${String(await listenOnLoopback(desk))}`;
  globalThis.stopTestPostgres = async () => {
    desk.close();
    const started = await postgres?.catch(() => undefined);
    await started?.dispose();
  };
}
