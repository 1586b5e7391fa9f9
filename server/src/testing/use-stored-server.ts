import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { ownProfileShape } from '#shared/protocol/players';
import type { Database } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import type { DatabaseContext } from './test-databases.ts';
import type { TestPlayer } from './test-player.ts';
import { startTestServer, type TestServer } from './test-server.ts';

/** One server for a block of tests, with a second connection to its database. */
export function useStoredServer(
  context: DatabaseContext,
): () => { server: TestServer; database: Database } {
  let running: { server: TestServer; database: Database } | undefined;
  beforeAll(async () => {
    const options = await context.fresh();
    const server = await startTestServer({
      env: { DATA_DIR: options.dataDir, DB_URL: options.url },
    });
    running = { server, database: await context.open(options) };
  });
  afterEach(() => {
    expect(running?.server.errors).toEqual([]);
  });
  afterAll(() => running?.server.stop());
  return () => {
    if (!running) throw new Error('The server runs only during the tests.');
    return running;
  };
}

export async function identityOf(player: TestPlayer): Promise<Identity> {
  const { id, username } = ownProfileShape.parse((await player.call('GET', '/api/me')).body);
  return { id, username };
}
