import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { generate } from 'selfsigned';
import { WebSocket } from 'ws';
import { LIMITS } from '#shared/protocol/limits';
import { ManualClock } from '#server/testing/manual-clock';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { parseSettings } from '../settings/settings.ts';
import { networkOf } from '../settings/trust-proxy.ts';
import { appOf } from './app.ts';
import { CallLimits } from './call-limits.ts';
import { takePorts } from './ports.ts';

async function ask(url, headers = {}, init = {}) {
  const response = await fetch(url, { headers, ...init });
  return {
    status: response.status,
    text: await response.text(),
    ...Object.fromEntries(response.headers),
  };
}

describe('TLS', () => {
  const folder = mkdtempSync(join(tmpdir(), 'arcadehub-tls-'));
  const [CERT, KEY, OTHER_KEY, GONE] = ['cert', 'key', 'other', 'gone'].map((name) =>
    join(folder, name),
  );
  let ca;
  beforeAll(async () => {
    const make = () =>
      generate([{ name: 'commonName', value: 'localhost' }], {
        keyType: 'ec',
        algorithm: 'sha256',
        extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
      });
    const own = await make();
    ca = own.cert;
    writeFileSync(CERT, own.cert);
    writeFileSync(KEY, own.private);
    writeFileSync(OTHER_KEY, (await make()).private);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('both ports speak HTTPS, and the public one WSS', async () => {
    const server = await startTestServer({ env: { TLS_CERT: CERT, TLS_KEY: KEY } });
    try {
      for (const url of [server.url, server.adminUrl]) {
        const [answer] = await once(get(`${url}/health`, { ca }), 'response');
        expect(answer.resume().statusCode).toBe(200);
        expect(answer.headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
      }
      const socket = new WebSocket(server.url.replace('https', 'wss'), { ca });
      await once(socket, 'open');
      socket.terminate();
    } finally {
      await server.stop();
    }
  });

  test.each([
    [CERT, '', /^TLS_KEY must be set when TLS_CERT is\.$/],
    ['', KEY, /^TLS_CERT must be set when TLS_KEY is\.$/],
    [GONE, KEY, /^TLS_CERT ".*gone" cannot be read \(ENOENT\)\.$/],
    [CERT, folder, /^TLS_KEY ".*" cannot be read \(\w+\)\.$/],
    [KEY, KEY, /^TLS_CERT must hold a certificate.*$/],
    [CERT, CERT, /^TLS_KEY must hold a private key.*$/],
    [CERT, '-----BEGIN secret', /^TLS_KEY must be a file's path, not its text\.$/],
    [CERT, OTHER_KEY, /^TLS_KEY is not the key of .*TLS_CERT\.$/],
  ])('bad files stop the start with one line (%#)', async (TLS_CERT, TLS_KEY, line) => {
    await expect(takePorts(parseSettings({ PORT: '0', TLS_CERT, TLS_KEY }))).rejects.toThrow(line);
  });
});

test.each([
  ['off', '192.0.2.1', '127.0.0.1'],
  ['on', '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  ['2', '192.0.2.9, 192.0.2.1:4711, 10.0.0.1', '192.0.2.1'],
  ['loopback, 10.0.0.0/8', '192.0.2.9, 192.0.2.1, 10.0.0.1', '192.0.2.1'],
  ['10.0.0.1', '192.0.2.1', '127.0.0.1'],
  ['ON', '[2001:db8:1:2:3::4]:80', '8193:3512:1:2'],
  ['on', 'nonsense', 'unknown'],
])(
  'with TRUST_PROXY=%s, a call forwarded for %s counts as %s',
  (TRUST_PROXY, forwarded, network) => {
    const request = {
      socket: { remoteAddress: '::ffff:127.0.0.1' },
      headers: { 'x-forwarded-for': forwarded },
    };
    expect(networkOf(request, parseSettings({ TRUST_PROXY }).TRUST_PROXY)).toBe(network);
  },
);

test.each([
  ['TRUST_PROXY', 'nginx'],
  ['ALLOWED_ORIGINS', '*'],
  ['ALLOWED_ORIGINS', 'https://a.example/page'],
  ['PLAYERS_PER_ADDRESS', '0'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be .*\\.$`));
});

test("a request's log lines hold its id, and nothing secret", async () => {
  const lines = [];
  const logger = pino({ level: 'debug' }, { write: (line) => lines.push(JSON.parse(line)) });
  const fail = () => {
    throw new Error('On purpose');
  };
  const door = appOf('public', [fail], parseSettings({}), logger);
  const listener = door.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const url = `http://127.0.0.1:${listener.address().port}/path?token=hush`;
  await ask(url, { 'X-Request-Id': 'mine-1', Authorization: 'Bearer hush' });
  listener.close().closeAllConnections();
  await until(() => lines.length === 2, 'both lines');
  expect(lines).toMatchObject([
    { requestId: 'mine-1' },
    { requestId: 'mine-1', path: '/path', status: 500 },
  ]);
  expect(JSON.stringify(lines)).not.toContain('hush');
});

test('by default a whole school signs in and polls through one address, each within their own limit', () => {
  const clock = new ManualClock();
  const limits = new CallLimits(clock, parseSettings({}));
  const request = { socket: { remoteAddress: '192.0.2.1' }, headers: {} };
  const calls = (count, method, player) => () => {
    for (let made = 0; made < count; made++)
      limits.charge(request, { method, path: '/api/x' }, player);
  };
  expect(calls(6000, 'post')).not.toThrow();
  expect(calls(1, 'post')).toThrow('1500 a minute');
  for (let poll = 0; poll < 30; poll++) {
    expect(calls(3 * 500, 'get')).not.toThrow();
    clock.advance(4000);
  }
  expect(calls(2000, 'post', { id: 'ada' })).not.toThrow();
  expect(calls(1, 'post', { id: 'ada' })).toThrow('100 a second');
  expect(calls(1, 'post', { id: 'bo' })).not.toThrow();
});

describe('PUBLIC_ADDRESS', () => {
  test.each([
    ['https://example.org/n1/', 'example.org/n1', 'https://example.org'],
    ['192.0.2.7:5051', '192.0.2.7:5051', 'http://192.0.2.7:5051'],
  ])('%s is where sockets and links lead, and a page may go', async (given, socketsAt, origin) => {
    const server = await startTestServer({ env: { PUBLIC_ADDRESS: given } });
    try {
      const { reservation } = (await (await server.signIn()).post('/api/lobby')).body;
      expect(reservation.publicAddress).toBe(socketsAt);
      const { hostname } = new URL(origin);
      const page = await ask(`${server.url}/health`);
      expect(page['content-security-policy']).toContain(`ws://${hostname}:* wss://${hostname}:*`);
      expect((await server.get('/api/server')).body.networkAddress).toBe(origin);
      expect((await server.admin('/admin/server')).body.publicUrl).toBe(origin);
    } finally {
      await server.stop();
    }
  });

  test("as a bare path, it takes the caller's host, on a socket too", async () => {
    const server = await startTestServer({ env: { PUBLIC_ADDRESS: '/n1' } });
    try {
      const players = [await server.signIn(), await server.signIn()];
      const seats = players.map(async (player) => {
        const queue = await player.enter('/api/queue', { game: 'pong' });
        await player.takeSeat(queue);
        return queue.all('seat')[0].publicAddress;
      });
      const address = `${new URL(server.url).host}/n1`;
      expect(await Promise.all(seats)).toEqual([address, address]);
    } finally {
      await server.stop();
    }
  });
});

describe('a server', () => {
  const server = useTestServer({
    env: {
      TRUST_PROXY: 'on',
      PLAYERS_PER_ADDRESS: '1',
      ALLOWED_ORIGINS: 'https://A.example:443/, http://b.example:81',
    },
  });

  test('gives every answer an id and a strict policy that asks for no HTTPS', async () => {
    const { url, adminUrl } = server();
    for (const address of [`${url}/api/nothing`, `${adminUrl}/health`, `${adminUrl}/admin/audit`]) {
      const answer = await ask(address, { 'X-Request-Id': 'not "sane"' });
      expect(answer['x-request-id']).toMatch(/^[\da-f-]{36}$/);
      expect(answer['x-content-type-options']).toBe('nosniff');
      expect(answer['content-security-policy']).toContain("default-src 'self'");
      // Pictures alone may come from the page's memory: a model's textures do.
      expect(
        answer['content-security-policy'].replace("img-src 'self' data: blob:;", ''),
      ).not.toMatch(/unsafe|upgrade|\*|data:|blob:/);
      expect(answer).not.toHaveProperty('strict-transport-security');
    }
    const monitor = await ask(`${adminUrl}/admin/monitor/`);
    expect(monitor['content-security-policy'].match(/[^;]*unsafe[^;]*/g)).toEqual([
      "style-src 'self' 'unsafe-inline'",
    ]);
  });

  test('lets only the listed origins read it, and none the admin port', async () => {
    const allowed = ['app://arcadehub', 'https://a.example', 'http://b.example:81'];
    for (const Origin of [...allowed, 'https://a.example.evil.example', 'null']) {
      for (const method of ['GET', 'OPTIONS']) {
        const answer = await ask(`${server().url}/api/games`, { Origin }, { method });
        expect(answer['access-control-allow-origin']).toBe(allowed.find((one) => one === Origin));
        expect(answer).not.toHaveProperty('access-control-allow-credentials');
        const admin = await ask(`${server().adminUrl}/health`, { Origin }, { method });
        expect(admin).not.toHaveProperty('access-control-allow-origin');
      }
    }
  });

  test.each([
    ['POST', '/api/auth/guest', 12, 20],
    ['POST', '/api/auth/login', 12, 20],
    ['POST', '/api/telemetry', 12, 20],
    ['GET', '/api/games', 20, 1],
    ['GET', '/api/me', 20, 1],
  ])('limits %s %s to %i at once from one address', async (method, path, burst, seconds) => {
    const from = (address) => ask(server().url + path, { 'X-Forwarded-For': address }, { method });
    for (let count = 0; count < burst; count++)
      expect((await from('192.0.2.1')).status).not.toBe(429);
    expect(await from('192.0.2.1')).toMatchObject({
      status: 429,
      'retry-after': String(seconds),
      text: expect.stringMatching(/address_too_fast.*limit is \d+ a minute/),
    });
    expect((await from('192.0.2.2')).status).not.toBe(429);
    expect((await ask(`${server().url}/health`, { 'X-Forwarded-For': '192.0.2.1' })).status).toBe(
      200,
    );
    server().clock.advance(seconds * 1000 + 1);
    expect((await from('192.0.2.1')).status).not.toBe(429);
  });

  test('limits new sockets from one address', async () => {
    const open = async () => {
      const socket = new WebSocket(server().url);
      await once(socket, 'open');
      socket.terminate();
    };
    for (let count = 0; count < 40; count++) await open();
    await expect(open()).rejects.toThrow('429');
  });

  test("limits a player's reservations, whatever their address has used", async () => {
    const [ada, bo] = [await server().signIn(), await server().signIn()];
    const statuses = async (count, path) => {
      const seen = new Set();
      for (let made = 0; made < count; made++) seen.add((await ada.post(path)).status);
      return [...seen];
    };
    expect(await statuses(5, '/api/me/rejoin')).toEqual([404]);
    expect(await statuses(LIMITS.reservationBurst, '/api/lobby')).toEqual([200]);
    expect((await ada.post('/api/lobby')).body.error).toMatchObject({ details: { limit: 5 } });
    expect((await bo.post('/api/lobby')).status).toBe(200);
  });

  test('takes names of 64 characters and five rooms of one player, and names each limit', async () => {
    const ada = await server().signIn();
    const open = (name) => ada.post('/api/rooms', { game: 'pong', name, persistent: true });
    for (const path of ['/api/rooms', '/api/tournaments']) {
      const { body } = await ada.post(path, { game: 'pong', name: '🎲'.repeat(65) });
      expect(body.error.message).toContain('at most 64 characters');
    }
    for (let count = 0; count < 5; count++) expect((await open('🎲'.repeat(64))).status).toBe(201);
    expect((await open('Sixth')).body.error).toMatchObject({
      code: 'too_many_rooms',
      details: { limit: 5 },
    });
  });
});
