import { Client } from '@colyseus/sdk';
import { expect, test } from '@jest/globals';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();

async function ask(path, init) {
  const response = await fetch(server().url + path, init);
  const body = await response.json();
  return [response.status, body.error?.code ?? body];
}

test('health and the games need no sign-in', async () => {
  expect(await ask('/health')).toEqual([200, { status: 'ok' }]);
  expect((await server().get('/api/games')).body.games).toEqual(
    expect.arrayContaining([
      { id: 'pong', title: 'Pong', minPlayers: 2, maxPlayers: 2 },
      { id: 'snake', title: 'Snake', minPlayers: 2, maxPlayers: 4 },
    ]),
  );
});

test.each([
  ['/api/nothing', {}, 404, 'not_found'],
  ['/assets/gone.js', {}, 404, 'not_found'],
  ['/api/players/%E0%A4%A', {}, 400, 'invalid_request'],
  ['/api/leaderboard?limit=101', {}, 400, 'invalid_request'],
  ['/api/auth/guest', { method: 'POST', body: '{"username": ' }, 400, 'invalid_json'],
  ['/api/auth/guest', { method: 'POST', body: 'connect ENOENT' }, 400, 'invalid_json'],
  ['/api/auth/guest', { method: 'POST', body: '[1]' }, 400, 'invalid_request'],
  ['/api/auth/guest', { method: 'POST' }, 400, 'invalid_request'],
  ['/api/me', {}, 401, 'unauthorized'],
  ['/api/me', { headers: { Authorization: 'Bearer a.b.c' } }, 401, 'unauthorized'],
  ['/api/games', { headers: { 'X-ArcadeHub-Protocol': '99' } }, 426, 'update_required'],
])('%s with %j is refused with %i %s', async (path, init, status, code) => {
  expect(await ask(path, init)).toEqual([status, code]);
});

test('a body of 64 kB is read, and a larger one is refused', async () => {
  const padded = (bytes) => ({ method: 'POST', body: '{"username":"Ada"}'.padEnd(bytes) });
  expect((await ask('/api/auth/guest', padded(65_536)))[0]).toBe(201);
  expect(await ask('/api/auth/guest', padded(65_537))).toEqual([413, 'body_too_large']);
});

test("Colyseus's own create and join routes are closed", async () => {
  await (await server().signIn()).host({ game: 'pong' });
  const client = new Client(server().url);
  await expect(client.create('pong')).rejects.toMatchObject({ code: 404 });
  await expect(client.joinOrCreate('pong')).rejects.toMatchObject({ code: 404 });
});
