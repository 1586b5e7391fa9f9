import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import * as z from 'zod';
import { junkText, junkValue, NASTY_TEXTS, nestedJson } from '#server/testing/junk';
import * as routeModule from './route.ts';

// Nearly every route of both ports is declared through `route`, so a new one is not missed.
const declared = new Map();
jest.unstable_mockModule('./route.ts', () => ({
  ...routeModule,
  route(line, definition) {
    const made = routeModule.route(line, definition);
    declared.set(line, made);
    return made;
  },
}));
const { describeOnEachDatabase } = await import('#server/testing/test-databases');
const { startTestServer } = await import('#server/testing/test-server');
const { playTwo } = await import('#server/testing/scenes');
const { upload } = await import('#server/testing/class-scenes');

const TOKEN = 'a-token-for-these-tests';
const RUNS = Number(process.env.JUNK_RUNS ?? 3);
const BAD_ESCAPES = ['%', '%E0%A4%A', '%ED%A0%80'];
const withFields = (...names) => z.object(Object.fromEntries(names.map((name) => [name, z.any()])));
/** Express serves these without `route`. */
const OUTSIDE_THE_LIST = [
  ...[
    '/',
    '/assets/',
    '/admin/',
    '/sign-in-assets/',
    '/admin/monitor/',
    '/admin/monitor/assets/',
  ].map((folder) => ({ method: 'get', path: `${folder}:file` })),
  { method: 'get', path: '/admin/monitor/api/room', query: withFields('roomId') },
  {
    method: 'get',
    path: '/admin/monitor/api/room/call',
    query: withFields('roomId', 'method', 'args'),
  },
  { method: 'post', path: '/admin/sign-in', body: withFields('token') },
  { method: 'post', path: '/admin/games/:id/content', body: withFields('cards') },
];

function fieldsOf(shape) {
  if (!shape) return [];
  return Object.keys(
    z.toJSONSchema(shape, { io: 'input', unrepresentable: 'any' }).properties ?? {},
  );
}

const escaped = (text) => encodeURIComponent(text.toWellFormed());

/** Good values, so that junk in one place gets past the checks on the others. */
async function goodValues(server) {
  const { code, adaSocket } = await playTwo(server, { rated: false });
  const [player, target] = [await server.signIn(), await server.signIn()];
  const { body } = await player.post('/api/tournaments', { name: 'Cup', game: 'pong' });
  const { matchId } = adaSocket.state;
  const { username } = target;
  const monitor = { roomId: adaSocket.room.roomId, method: 'broadcast', args: '[]' };
  const values = { game: 'pong', text: 'Hello', password: 'a good password', count: 1, match: 0 };
  const classId = (await player.post('/api/classes', { name: '8B' })).body.id;
  const [pupil] = (await upload(player, `/api/classes/${classId}/register`, 'Ana')).body.pupils;
  const inClass = {
    id: classId,
    username: pupil.username,
    usernames: [pupil.username],
    to: classId,
  };
  return {
    player,
    adaSocket,
    values: {
      inClass,
      card: pupil.card,
      ...values,
      ...monitor,
      code,
      matchId,
      username,
      id: body.id,
      name: 'Cup',
    },
  };
}

/** Requests that are good but for one part: first each known troublemaker, then seeded junk. */
function spoiled({ path, query, body }, all) {
  const values = path.includes('/classes/') ? { ...all, ...all.inClass } : all;
  const good = (names) =>
    Object.fromEntries(names.filter((name) => name in values).map((name) => [name, values[name]]));
  const address = (bad, text) =>
    path.replace(/:(\w+)/g, (_, name) => {
      if (name === bad) return text;
      return escaped(
        path.includes('/games/') && name === 'id' ? 'mantimon' : (values[name] ?? 'x'),
      );
    });
  const goodBody = good(fieldsOf(body));
  const base = { url: address(), body: JSON.stringify(goodBody) };
  const sample = (junk) => fc.sample(junk, { seed: 1, numRuns: RUNS });
  const texts = [...[...NASTY_TEXTS, ...sample(junkText)].map(escaped), ...BAD_ESCAPES];
  const jsons = [...NASTY_TEXTS.slice(0, 4), Number.MAX_SAFE_INTEGER, ...sample(junkValue)]
    .map((value) => JSON.stringify(value))
    .concat(nestedJson(20_000), `{"a":${nestedJson(20_000)}}`);
  return [
    base,
    ...[...path.matchAll(/:(\w+)/g)].flatMap(([, name]) =>
      texts.map((text) => ({ ...base, url: address(name, text) })),
    ),
    ...fieldsOf(query).flatMap((name) =>
      [...texts, `a&${name}=b`].map((text) => {
        const others = new URLSearchParams(good(fieldsOf(query).filter((other) => other !== name)));
        return { ...base, url: `${base.url}?${name}=${text}&${others}` };
      }),
    ),
    ...(body ? jsons.map((json) => ({ ...base, body: json })) : []),
    ...fieldsOf(body).flatMap((name) =>
      jsons.map((json) => ({
        ...base,
        body: JSON.stringify({ ...goodBody, [name]: '?' }).replace('"?"', () => json),
      })),
    ),
  ];
}

describeOnEachDatabase('junk', (context) => {
  test('makes no route of either port fail', async () => {
    const { dataDir, url } = await context.fresh();
    const server = await startTestServer({
      env: { DATA_DIR: dataDir, DB_URL: url, ADMIN_TOKEN: TOKEN, PLAYERS_PER_ADDRESS: '100000' },
      hostTeaches: true,
    });
    const failures = [];
    try {
      const routes = [...declared.values(), ...OUTSIDE_THE_LIST];
      expect(routes.map(({ path }) => path)).toEqual(
        expect.arrayContaining(['/api/rooms', '/admin/audit']),
      );
      let good = await goodValues(server);
      for (const route of routes) {
        const { player, values } = good;
        const port = /^\/(admin|sign-in)/.test(route.path) ? server.adminUrl : server.url;
        const method = route.method.toUpperCase();
        const headers = { Authorization: `Bearer ${player.token}`, 'X-ADMIN-TOKEN': TOKEN };
        for (const { url, body } of spoiled(route, values)) {
          const answer = await fetch(port + url, {
            method,
            headers,
            body: method === 'GET' ? undefined : body,
          });
          await answer.arrayBuffer();
          if (answer.status >= 500)
            failures.push(`${method} ${url.slice(0, 80)} ${body.slice(0, 120)}`);
        }
        // Such a call may have signed the player out, or closed the room.
        if (route.method === 'get') continue;
        good.adaSocket.send('resign');
        good = await goodValues(server);
      }
    } finally {
      await server.stop();
    }
    expect([failures, server.errors.map((line) => line.slice(0, 300))]).toEqual([[], []]);
    expect({}.polluted).toBeUndefined();
  }, 240_000);
});

test('every route of both ports refuses an unknown option, and names it', async () => {
  const server = await startTestServer({ env: { ADMIN_TOKEN: TOKEN }, hostTeaches: true });
  try {
    const { player, values } = await goodValues(server);
    const headers = { Authorization: `Bearer ${player.token}`, 'X-ADMIN-TOKEN': TOKEN };
    const more = {
      seconds: 1,
      npmName: 'unused',
      input: {},
      resting: false,
      newName: 'Cy',
      winner: null,
      usernames: [],
      bio: '',
      token: TOKEN,
    };
    const good = { ...values, ...more, screen: 'menu', event: { type: 'x' }, name: 'cards' };
    const posts = (...paths) => paths.map((path) => ({ method: 'post', path }));
    const routes = [
      ...declared.values(),
      ...posts('/admin/cookie', '/admin/sign-out'),
      ...OUTSIDE_THE_LIST.filter(({ method }) => method === 'post'),
    ];
    const ignoring = [];
    for (const route of routes) {
      const [{ url, body }] = spoiled(route, good);
      const requests = [{ url: `${url}?colour=red`, body }];
      if (route.method !== 'get' && !route.maxBytes && !route.path.endsWith('/content'))
        requests.push({ url, body: JSON.stringify({ ...JSON.parse(body), colour: 'red' }) });
      if (route.path === '/api/telemetry')
        requests.push({
          url,
          body: '{"screen":"a","errors":[{"kind":"E","stack":[],"colour":1}]}',
        });
      for (const request of requests) {
        const answer = await fetch(
          (url.startsWith('/admin') ? server.adminUrl : server.url) + request.url,
          {
            method: route.method.toUpperCase(),
            headers,
            body: route.method === 'get' ? undefined : request.body,
          },
        );
        const { error } = await answer.json();
        if (answer.status !== 400 || !error.message.includes('"colour"'))
          ignoring.push({ ...request, error });
      }
    }
    expect(routes.length).toBeGreaterThan(50);
    expect(ignoring).toEqual([]);

    const { socket } = await player.host({ game: 'pong' });
    const messages = {
      configure: {},
      addBot: {},
      loadout: {},
      remove: { username: 'Cy' },
      team: { team: 0 },
      chat: { text: 'Hi' },
      emote: { id: 'gg' },
    };
    for (const [type, payload] of Object.entries(messages)) {
      socket.send(type, { ...payload, colour: 'red' });
      expect((await socket.next('refused')).message).toContain('"colour"');
    }
  } finally {
    await server.stop();
  }
});
