import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitor } from '@colyseus/monitor';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import express from 'express';
import { playTwo } from '#server/testing/scenes';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { AdminKeys, adminTokenFile, keptAdminToken } from './admin-keys.ts';

const TOKEN = 'a-token-for-these-tests';
const WITH_TOKEN = { 'X-ADMIN-TOKEN': TOKEN };
const MINUTE = 60_000;

async function statusOf(url, headers = {}, method = 'GET') {
  const response = await fetch(url, { method, headers, redirect: 'manual' });
  await response.arrayBuffer();
  return response.status;
}

/** Every `[method, path]` of an Express router, and of those inside it. */
function routesOf({ stack = [] }) {
  return stack.flatMap(({ route, handle }) =>
    route
      ? Object.keys(route.methods).map((method) => [method.toUpperCase(), route.path])
      : routesOf(handle),
  );
}

describe('with ADMIN_TOKEN', () => {
  // Each app is made with a copy of this method, and calls it as it is put together.
  const use = jest.spyOn(express.application, 'use');
  const server = useTestServer({ env: { ADMIN_TOKEN: TOKEN } });
  const at = (path) => server().adminUrl + path;
  const signIn = (token) =>
    fetch(at('/admin/sign-in'), { method: 'POST', body: JSON.stringify({ token }) });
  const bearer = (jwt) => ({ Authorization: `Bearer ${jwt}` });
  const monitorCall = (roomId, method, ...args) =>
    server().admin(
      `/admin/monitor/api/room/call?${new URLSearchParams({ roomId, method, args: JSON.stringify(args) })}`,
    );

  test('each route under /admin but the sign-in needs the token, and none is on the public port', async () => {
    const served = [...new Set(use.mock.contexts)].flatMap(({ router }) => routesOf(router));
    const monitors = Object.values(monitor({ prefix: '/admin/monitor' })).map(({ path }) => [
      'GET',
      path,
    ]);
    const routes = [...served, ...monitors].filter(([, path]) => path.startsWith('/admin'));
    expect(routes).toEqual(
      expect.arrayContaining([
        ['POST', '/admin/ban'],
        ['POST', '/admin/games/:id/content'],
        ['GET', '/admin/cheats'],
        ['GET', '/admin/monitor/api/room/call'],
        ['GET', '/admin/monitor/**:splat'],
      ]),
    );
    const { token: playersToken } = await server().signIn();
    const wrong = [{}, { 'X-ADMIN-TOKEN': `${TOKEN}s` }, bearer(playersToken), bearer(TOKEN)];
    for (const [method, pattern] of [...routes, ['GET', '/admin/no-such-route']]) {
      const path = pattern.replace(/\**:\w+/g, 'x');
      const outside = await statusOf(server().url + path, WITH_TOKEN, method);
      expect([pattern, outside]).toEqual([pattern, 404]);
      if (['GET /admin', 'POST /admin/sign-in'].includes(`${method} ${pattern}`)) continue;
      for (const headers of wrong)
        expect([pattern, await statusOf(at(path), headers, method)]).toEqual([pattern, 401]);
    }
    expect(await statusOf(at('/admin/audit'), WITH_TOKEN)).toBe(200);
    expect(await statusOf(at('/api/server'), WITH_TOKEN)).toBe(404);
    expect(await statusOf(at('/health'))).toBe(200);
    expect(await statusOf(at('/'))).toBe(302);
  });

  test('a sign-in lasts an hour, in any process with the same token', async () => {
    const { clock } = server();
    const { jwt } = await (await signIn(TOKEN)).json();
    expect(await new AdminKeys(TOKEN, clock).opens('admin', jwt)).toBe(true);
    expect(await new AdminKeys(`${TOKEN}s`, clock).opens('admin', jwt)).toBe(false);
    expect(await statusOf(`${server().url}/api/me`, bearer(jwt))).toBe(401);
    clock.advance(59 * MINUTE);
    expect(await statusOf(at('/admin/audit'), bearer(jwt))).toBe(200);
    clock.advance(MINUTE);
    expect(await statusOf(at('/admin/audit'), bearer(jwt))).toBe(401);
    const { body } = await server().admin('/admin/audit');
    expect(body.entries).toMatchObject([{ action: '/admin/sign-in' }]);
    expect(JSON.stringify(body)).not.toContain(TOKEN);
  });

  test('wrong tokens do not lock the right one out', async () => {
    for (const token of [TOKEN.slice(1), TOKEN.toUpperCase(), ...'abcdefghij'])
      expect((await signIn(token)).status).toBe(401);
    expect((await signIn(TOKEN)).status).toBe(200);
    expect(await statusOf(at('/admin/audit'), WITH_TOKEN)).toBe(200);
  });

  test("the cookie opens the monitor alone, and its calls only for the monitor's own page", async () => {
    const given = (await signIn(TOKEN)).headers.get('Set-Cookie');
    expect(given).toMatch(/Path=\/admin\/monitor;.*HttpOnly; SameSite=Strict/);
    const [Cookie] = given.split(';');
    const page = await (await fetch(at('/admin/monitor'), { headers: { Cookie } })).text();
    expect(page).not.toMatch(/https?:/);
    const [script] = /assets\/[^"]+\.js/.exec(page);
    expect(await statusOf(at(`/admin/monitor/${script}`), { Cookie })).toBe(200);

    const list = at('/admin/monitor/api');
    const own = { Cookie, 'Sec-Fetch-Site': 'same-origin' };
    expect(await statusOf(list, own)).toBe(200);
    expect(await statusOf(list, { Cookie, Referer: at('/admin/monitor/') })).toBe(200);
    for (const other of [{}, { 'Sec-Fetch-Site': 'same-site' }, { Referer: server().url }])
      expect(await statusOf(list, { Cookie, ...other })).toBe(401);
    expect(await statusOf(at('/admin/audit'), own)).toBe(401);
    expect(await statusOf(at('/admin/audit'), bearer(Cookie.split('=')[1]))).toBe(401);

    const out = await fetch(at('/admin/sign-out'), { method: 'POST', headers: WITH_TOKEN });
    expect(out.headers.get('Set-Cookie')).toMatch(/=; Path=\/admin\/monitor; Expires=.*1970/);
  });

  test('the monitor shows no secrets, and does only what is safe', async () => {
    const { adaSocket, boSocket } = await playTwo(server(), { game: 'mantimon' });
    const { roomId, sessionId } = boSocket.room;
    const { secrets, ...open } = adaSocket.state;
    expect(Object.keys(secrets)).toEqual(['0']);
    const { body } = await server().admin(`/admin/monitor/api/room?roomId=${roomId}`);
    expect(body.state).toEqual(open);
    const lobby = (await (await server().signIn()).enter('/api/lobby')).room.roomId;
    expect((await server().admin(`/admin/monitor/api/room?roomId=${lobby}`)).status).toBe(200);
    expect((await server().admin('/admin/monitor/api/room?roomId=constructor')).status).toBe(404);

    const refused = [
      [roomId, 'getInspectData'],
      [roomId, 'ingest', open.matchId, true],
      [roomId, '_editStateProperty', ['tick'], 5],
      [roomId, 'broadcast', 'result', {}],
      [lobby, 'disconnect'],
    ];
    for (const call of refused) expect((await monitorCall(...call)).status).toBe(403);
    await monitorCall(roomId, '_sendMessageToClient', sessionId, 'announcement', { text: 'Hi' });
    expect(await boSocket.next('announcement')).toEqual({ text: 'Hi' });
    await monitorCall(roomId, '_forceClientDisconnect', sessionId);
    await until(() => !adaSocket.state.seats[1].connected, 'the seat to be held');
    await monitorCall(roomId, 'disconnect');
    expect(await adaSocket.next('closed')).toMatchObject({ code: 'room_closed' });
    expect((await server().admin('/admin/audit')).body.entries).toHaveLength(refused.length + 3);
  });

  test('a content file is loaded whole or not at all, and only its size and hash are logged', async () => {
    const upload = async (game, body) => {
      const init = { method: 'POST', headers: WITH_TOKEN, body };
      return (await fetch(at(`/admin/games/${game}/content`), init)).json();
    };
    const { budmant } = (await (await server().signIn()).post('/api/games/mantimon/rpc/cards')).body
      .cards;
    const cards = [{ ...budmant, id: 'newt', name: 'Tritón' }];
    const file = Buffer.from(`\uFEFF${JSON.stringify({ cards })}`, 'utf16le');
    expect(await upload('mantimon', file)).toEqual({
      summary: expect.stringContaining('added: 1'),
    });
    expect((await upload('mantimon', '{"oops')).error.message).toMatch(/JSON/);
    expect((await upload('pong', file)).error.code).toBe('no_content');
    const large = Buffer.alloc(4 * 1024 * 1024 + 1);
    expect((await upload('mantimon', large)).error.code).toBe('file_too_large');
    const { entries } = (await server().admin('/admin/audit')).body;
    expect(entries.filter(({ refusal }) => !refusal).map(({ details }) => details)).toEqual([
      { game: 'mantimon', bytes: file.length, sha256: expect.any(String) },
    ]);
    const { publicUrl, games } = (await server().admin('/admin/server')).body;
    expect(publicUrl).toBe(server().url);
    expect(games.filter(({ takesContent }) => takesContent)).toMatchObject([{ id: 'mantimon' }]);
  });
});

describe('with none', () => {
  let folder;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'arcadehub-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  test('a token is made for its owner alone, and outlasts a restart', async () => {
    await (await startTestServer({ env: { DATA_DIR: folder } })).stop();
    expect(statSync(adminTokenFile(folder)).mode & 0o777).toBe(0o600);
    const token = keptAdminToken(folder);
    const server = await startTestServer({ env: { DATA_DIR: folder } });
    try {
      expect(await statusOf(`${server.adminUrl}/admin/audit`, { 'X-ADMIN-TOKEN': token })).toBe(
        200,
      );
    } finally {
      await server.stop();
    }
  });

  test('an emptied token file is an error, not an open door', () => {
    writeFileSync(adminTokenFile(folder), '\n');
    expect(() => keptAdminToken(folder)).toThrow('fewer than 16 characters');
  });
});

test('an ADMIN_PORT in use stops the start, and is named', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const ADMIN_PORT = String(other.address().port);
  try {
    await expect(startTestServer({ env: { ADMIN_PORT } })).rejects.toThrow(
      `ADMIN_PORT ${ADMIN_PORT} is in use`,
    );
  } finally {
    other.close();
  }
});
