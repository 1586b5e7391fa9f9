import { afterEach, beforeEach, expect } from '@jest/globals';
import { startTestServer, type TestServer } from './test-server.ts';

/** A fresh server for each test of a file or block. A test fails if the server logs an error. */
export function useTestServer(options?: Parameters<typeof startTestServer>[0]): () => TestServer {
  let server: TestServer | undefined;
  beforeEach(async () => {
    server = await startTestServer(options);
  });
  afterEach(async () => {
    await server?.stop();
    expect(server?.errors).toEqual([]);
  });
  return () => {
    if (!server) throw new Error('The server runs only during a test.');
    return server;
  };
}
