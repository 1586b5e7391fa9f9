import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { appLink } from './app-link.ts';
import { findServer } from './find-server.ts';
import { loadServers } from './saved-servers.ts';
import { readAddress } from './typed-address.ts';

test.each([
  [' 10.0.0.2 ', 'http://10.0.0.2:5050 http://10.0.0.2 https://10.0.0.2 https://10.0.0.2:5050'],
  ['PC.local', 'http://pc.local:5050 http://pc.local https://pc.local https://pc.local:5050'],
  ['a.test', 'https://a.test https://a.test:5050 http://a.test:5050 http://a.test'],
  ['[::1]', 'http://[::1]:5050 http://[::1] https://[::1] https://[::1]:5050'],
  ['pc:7000', 'http://pc:7000 https://pc:7000'],
  ['a.test:443', 'https://a.test http://a.test:443'],
  ['http://pc', 'http://pc http://pc:5050'],
  ['http://pc:80/', 'http://pc'],
  ['HTTPS://a.test', 'https://a.test https://a.test:5050'],
])('%j may mean %s', (typed, origins) => {
  expect(readAddress(typed)?.origins.join(' ')).toBe(origins);
});

test('a pasted link keeps its path', () => {
  expect(readAddress('pc:7000/room/ABCDEF?watch=1')?.path).toBe('/room/ABCDEF?watch=1');
});

test.each(['', 'my server', 'pc:99999', 'file:///etc', 'javascript:alert(1)', 'ada:secret@pc'])(
  '%j is no address',
  (typed) => {
    expect(readAddress(typed)).toBeUndefined();
  },
);

test.each([
  ['http://pc:5050', 'arcadehub://pc:5050/room/ABCDEF'],
  ['http://pc', 'arcadehub://pc:80/room/ABCDEF'],
  ['https://a.test', 'arcadehub://a.test:443/room/ABCDEF?tls=1'],
])('a room at %s opens in the app by %s', (origin, link) => {
  expect(appLink(origin, '/room/ABCDEF')).toBe(link);
});

test.each([
  ['{', { chosen: null, recent: [], chat: 'on' }],
  [
    '{"chosen":"app://x","recent":["http://pc","http://pc"],"chat":"off"}',
    { chosen: null, recent: ['http://pc'], chat: 'off' },
  ],
])('of the saved servers %s, what is sound stays', (text, saved) => {
  expect(loadServers(() => ({ getItem: () => text }))).toEqual(saved);
});

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** With no status it hangs up. */
async function answering(status?, body?) {
  const server = createServer((request, response) =>
    status ? response.writeHead(status).end(body) : request.socket.destroy(),
  ).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('the first ArcadeHub is taken, or else the most telling problem', async () => {
  const info = '{"chat":"on","signUp":true,"networkAddress":null}';
  const [ours, alsoOurs] = [await answering(200, info), await answering(200, info)];
  const newer = await answering(426, '{"error":{"code":"update_required","message":""}}');
  const [site, api] = [await answering(200, '<html>'), await answering(200, '{}')];
  const silent = await answering();

  expect(await findServer([silent, newer, ours, alsoOurs])).toEqual({ origin: ours });
  expect(await findServer([silent, site, newer])).toEqual({ problem: 'otherVersion' });
  expect(await findServer([silent, site])).toEqual({ problem: 'notArcadeHub' });
  expect(await findServer([api])).toEqual({ problem: 'notArcadeHub' });
  expect(await findServer([silent])).toEqual({ problem: 'noAnswer' });
});
