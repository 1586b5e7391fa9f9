import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { holdRequests, listen } from './ports.ts';

test('a request that comes while the server is starting is answered once it has started', async () => {
  const server = createServer();
  const answerWith = holdRequests(server);
  const port = await listen(server, 0, '127.0.0.1');
  const early = fetch(`http://127.0.0.1:${port}/`);
  await once(server, 'request');
  answerWith((_, response) => response.end('ready'));
  expect(await (await early).text()).toBe('ready');
  server.close();
  server.closeAllConnections();
});
