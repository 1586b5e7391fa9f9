import { expect, test } from '@jest/globals';
import { clientMessageShapes } from '#shared/protocol/messages';
import { newClass, newTeacher } from '#server/testing/class-scenes';
import { beginPlay, pass, resultAt } from '#server/testing/scenes';
import { TestPlayer } from '#server/testing/test-player';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();
const NO_ID = '00000000-0000-4000-8000-000000000000';
const NOTHING = {
  username: 'Nobody At All',
  code: 'AAAAAA',
  match: NO_ID,
  tournament: 'AAAAAA',
  class: NO_ID,
  report: NO_ID,
};

const each = (prefix, names, body = () => ({})) =>
  Object.fromEntries(names.split(' ').map((name) => [prefix + name, body]));
const named = ({ username }) => ({ username });

/** Every route, with the body that points it at the class. The last two end the caller. */
const ROUTES = {
  ...each(
    'GET /',
    'health api/server api/openapi.json api/games api/leaderboard api/auth/card api/classes api/me',
  ),
  ...each('GET /api/me/', 'export friends blocks rooms tournaments bots'),
  ...each('GET /api/', 'rooms bot/stream games/{id}/schema'),
  ...each('POST /api/', 'bot/action me/bots me/bots/{username}/token'),
  'POST /api/me/bots/{username}/enter': ({ code }) => ({ code }),
  ...each('GET /api/players/{username}', ' /matches /ratings'),
  ...each('GET /api/matches/{id}', ' /replay'),
  ...each(
    'GET /api/',
    'catalogue packages/{hash} packages/{hash}/{file} rooms/{code} tournaments/{id} tournaments/{id}/matches',
  ),
  ...each('GET /api/classes/{id}', ' /cards /record /reports /results /results.csv'),
  ...each(
    'PUT /api/',
    'me/friends/{username} me/blocks/{username} classes/{id}/teachers/{username}',
  ),
  ...each(
    'DELETE /api/',
    'me/friends/{username} me/blocks/{username} classes/{id}/teachers/{username} rooms/{code} me/bots/{username}',
  ),
  ...each('PATCH /api/', 'classes/{id}'),
  ...each(
    'POST /api/',
    'telemetry auth/card auth/guest games/{id}/rpc/{name} classes me/rejoin rooms/{code}/join lobby queue',
  ),
  ...each('POST /api/tournaments/{id}/', 'join leave start pause resume finish cancel'),
  ...each('POST /api/classes/{id}/', 'register freeze unfreeze end reports/{report}/close'),
  ...each('POST /api/', 'reports rooms/{code}/invite tournaments/{id}/remove', named),
  ...each('POST /api/classes/{id}/', 'cards mute unmute', named),
  'POST /api/classes/{id}/rename': ({ username }) => ({ username, newName: 'Mine' }),
  'POST /api/classes/{id}/move': ({ username }) => ({ usernames: [username], to: NO_ID }),
  'POST /api/classes/{id}/delete': ({ username }) => ({ usernames: [username] }),
  'POST /api/classes/{id}/gather': () => ({ game: 'pong' }),
  'POST /api/tournaments/{id}/rest': () => ({ resting: false }),
  'POST /api/tournaments/{id}/bots': () => ({ count: 1 }),
  'POST /api/tournaments/{id}/correct': () => ({ match: 0, winner: null }),
  'POST /api/tournaments': (target) => ({ name: 'Cup', game: 'pong', classes: [target.class] }),
  'POST /api/rooms': (target) => ({ game: 'pong', classes: [target.class] }),
  'POST /api/presence': ({ username }) => ({ usernames: [username.toLowerCase()] }),
  'POST /api/auth/login': ({ username }) => ({ username, password: 'a wild guess' }),
  'PATCH /api/me': () => ({ bio: '' }),
  'PUT /api/me/password': () => ({ password: '' }),
  'POST /api/auth/logout': () => ({}),
  'DELETE /api/me': () => ({}),
};

function ask(player, line, target) {
  const [method, template] = line.split(' ');
  const id = { matches: target.match, tournaments: target.tournament, classes: target.class }[
    template.split('/')[2]
  ];
  const path = template.replace(/\{(\w+)\}/g, (_, name) => (name === 'id' ? id : target[name]));
  return player.call(method, path, method === 'GET' ? undefined : ROUTES[line](target));
}

test('every route is listed here', async () => {
  const { paths } = (await server().get('/api/openapi.json')).body;
  const lines = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(lines.sort());
});

test.each(['nobody', 'a stranger', "another class's pupil", "another class's teacher"])(
  'a class does not exist for %s',
  async (who) => {
    const own = await newClass(await newTeacher(server(), 'Ms Chalk'), [
      'Ana Gil',
      'Tom Paz',
      'Eva Ruiz',
    ]);
    const other = await newClass(await newTeacher(server(), 'Mr Board'), ['Li Na']);
    const outsider = {
      nobody: new TestPlayer(server().url, '', ''),
      'a stranger': await server().signIn('Stranger'),
      "another class's pupil": other.pupils[0],
      "another class's teacher": other.teacher,
    }[who];
    const sockets = [];
    const enter = async (...call) => outsider.token && sockets.push(await outsider.enter(...call));
    await enter('/api/lobby');
    await enter('/api/queue', { game: 'blocks' });

    const [ana, tom, eva] = own.pupils;
    const lobby = await ana.enter('/api/lobby');
    const queue = await eva.enter('/api/queue', { game: 'blocks' });
    lobby.send('chat', { text: 'hello' });
    await pass(server(), 11_000, lobby, queue);
    lobby.send('emote', { id: 'laugh' });
    await pass(server(), 1000, lobby, queue);
    expect(queue.messages).toEqual([{ type: 'clients', payload: 1 }]);

    // With the teacher, whose history is public.
    const { code, socket } = await tom.host({ game: 'pong', persistent: true });
    await beginPlay(server(), socket, await own.teacher.join(code));
    socket.send('resign');
    const match = (await resultAt(socket)).id;
    const tournament = (await ana.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body
      .code;
    await ana.post(`/api/tournaments/${tournament}/join`);
    await ana.post('/api/reports', { username: tom.username });
    const report = (await own.teacher.call('GET', `${own.path}/reports`)).body.reports[0].id;
    const target = { username: tom.username, code, match, tournament, class: own.id, report };
    for (const line of ['players/{username}', 'matches/{id}/replay', 'rooms/{code}', 'leaderboard'])
      expect(JSON.stringify(await ask(eva, `GET /api/${line}`, target))).toContain(tom.username);
    await own.teacher.post(`${own.path}/mute`, { username: ana.username });

    await enter('/api/lobby');
    if (outsider.token) {
      const room = await outsider.host({ game: 'pong' });
      sockets.push(room.socket);
      for (const one of sockets) {
        one.send('chat', { text: 'psst' });
        for (const type of Object.keys(clientMessageShapes))
          if (type !== 'action') one.send(type, { username: tom.username });
      }
      expect((await outsider.post(`/api/rooms/${room.code}/invite`, named(ana))).status).toBe(404);
      expect((await eva.post(`/api/rooms/${room.code}/join`)).status).toBe(404);
      expect((await eva.call('GET', `/api/players/${outsider.username}`)).status).toBe(404);
      await pass(server(), 1000, lobby, ...sockets);
      expect(JSON.stringify(lobby.messages)).not.toContain(outsider.username);
    }

    const heard = [
      await outsider.call('GET', '/api/players/Ms Chalk/matches'),
      ...sockets.map(({ messages }) => messages),
    ];
    for (const line of Object.keys(ROUTES)) {
      const answer = await ask(outsider, line, target);
      const isAimed =
        /\{/.test(line) ||
        JSON.stringify(ROUTES[line](target)) !== JSON.stringify(ROUTES[line](NOTHING));
      // Presence repeats the name as it was typed.
      const shown = (body, { username }) =>
        JSON.stringify(body).replace(username.toLowerCase(), '');
      if (isAimed)
        expect([line, shown(answer, target)]).toEqual([
          line,
          shown(await ask(outsider, line, NOTHING), NOTHING),
        ]);
      heard.push(answer);
    }
    for (const { username, realName } of own.pupils) {
      expect(JSON.stringify(heard)).not.toMatch(new RegExp(`"${username}"|${realName}`));
      expect(JSON.stringify([lobby.messages, socket.messages, socket.state])).not.toContain(
        realName,
      );
    }
  },
);
