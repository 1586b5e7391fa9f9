import { once } from 'node:events';
import { get as httpGet } from 'node:http';
import { json } from 'node:stream/consumers';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CARD_WORDS } from '#server/people/classes/words';
import { newClass, newTeacher, signInByCard, upload } from '#server/testing/class-scenes';
import { beginPlay, COUNTDOWN_MS, pass, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { call, TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useStoredServer } from '#server/testing/use-stored-server';
import { useTestServer } from '#server/testing/use-test-server';
import { classesSubject } from '#server/people/classes/subject';

const HOUR_MS = 3_600_000;
const codeOf = ({ body }) => body.error?.code;
const get = async (player, path) => (await player.call('GET', path)).body;
const statusOf = async (player) => (await player.call('GET', '/api/me')).status;
const setUp = async (server, name = 'Ms Chalk') =>
  newClass(await newTeacher(server, name), ['Ana Gil', '=Tom', 'Eva Paz']);

async function playing(server, [one, other], request = {}) {
  const { code, socket } = await one.host({
    game: 'pong',
    settings: { pointsToWin: 99 },
    ...request,
  });
  const sockets = [socket, await other.join(code)];
  await beginPlay(server, ...sockets);
  return { code, sockets };
}

describeOnEachDatabase('a class', (context) => {
  const stored = useStoredServer(context);

  test('is imported once, after a preview that makes nothing', async () => {
    const { teacher, path } = await setUp(stored().server, 'Importer');
    const names = async (query) =>
      (
        await upload(teacher, `${path}/register${query}`, 'Gil, Ana\nana gil\nLi Na')
      ).body.pupils.map(({ realName }) => realName);
    expect(await names('?preview=true')).toEqual(['ana gil', 'Li Na']);
    expect(await names('')).toEqual(['ana gil', 'Li Na']);
    expect(await names('')).toEqual([]);
    expect(codeOf(await upload(teacher, `${path}/register`, 'Bo\n'.repeat(196)))).toBe(
      'too_many_pupils',
    );
    expect(
      (await upload(teacher, `${path}/register`, ' '.repeat(2 ** 20 + 1))).body.error.details,
    ).toEqual({ limit: 2 ** 20 });
    expect(
      (await upload(teacher, `${path}/register`, 'Bo\n'.repeat(195))).body.pupils,
    ).toHaveLength(195);
  });

  test('keeps a record for 90 days, and its reports go to its teachers', async () => {
    const { server, database } = stored();
    const {
      teacher,
      path,
      pupils: [ana, tom],
    } = await setUp(server, 'Recorder');
    const lobby = await tom.enter('/api/lobby');
    lobby.send('chat', { text: 'kys' });
    expect(await lobby.next('chat')).toMatchObject({ text: '***' });
    await ana.call('PATCH', '/api/me', { bio: 'hello' });
    await until(
      async () => (await get(teacher, `${path}/record`)).entries.length === 2,
      'the record',
    );
    expect((await get(teacher, `${path}/record?username=${tom.username}`)).entries).toMatchObject([
      { username: tom.username, kind: 'chat', text: 'kys' },
    ]);
    expect((await get(teacher, `${path}/record?from=2999-01-01`)).entries).toEqual([]);
    expect(await get(tom, '/api/me/export')).toMatchObject({
      pupil: { realName: '=Tom', class: '8B' },
      record: [{ text: 'kys' }],
    });

    for (const { username } of [tom, teacher]) await ana.post('/api/reports', { username });
    const { reports } = await get(teacher, `${path}/reports`);
    expect(reports).toMatchObject([{ username: tom.username, evidence: [{ text: 'kys' }] }]);
    const theirs = (await server.admin('/admin/reports')).body.reports.find(
      ({ username }) => username === 'Recorder',
    );
    expect(codeOf(await teacher.post(`${path}/reports/${theirs.id}/close`))).toBe(
      'report_not_found',
    );
    await teacher.post(`${path}/mute`, { username: tom.username });
    await teacher.post(`${path}/reports/${reports[0].id}/close`);
    expect(await get(teacher, path)).toMatchObject({
      openReports: 0,
      pupils: [{ here: false }, { here: true, muted: true }, {}],
    });

    for (const [days, left] of [
      [89, 2],
      [91, 0],
    ]) {
      await database.transaction((queries) =>
        classesSubject.expire(queries, server.clock.now() + days * 24 * HOUR_MS),
      );
      expect((await get(teacher, `${path}/record`)).entries).toHaveLength(left);
    }
  });

  test('has results with unrated play, a board of its own, and histories', async () => {
    const { server } = stored();
    const { teacher, path, pupils } = await setUp(server, 'Marker');
    const [ana, tom, eva] = pupils;
    for (const settings of [{}, { pointsToWin: 99 }]) {
      const { sockets } = await playing(server, pupils, { settings });
      sockets[0].send('resign');
      await resultAt(sockets[0]);
    }
    const csv = async (query) =>
      (
        await fetch(`${server.url}${path}/results.csv${query}`, {
          headers: { Authorization: `Bearer ${teacher.token}` },
        })
      ).text();
    expect((await csv('?from=&to=2999-01-01')).split('\r\n').slice(1)).toEqual([
      `"Ana Gil","${ana.username}",2,0,0,2,0`,
      `"'=Tom","${tom.username}",2,2,0,0,0`,
      `"Eva Paz","${eva.username}",0,0,0,0,0`,
      '',
    ]);
    expect(await csv('?from=2999-01-01')).toContain(`"${tom.username}",0,0,0,0,0`);
    expect(await get(eva, '/api/leaderboard')).toMatchObject({
      total: 2,
      players: [{ rank: 1, username: tom.username }, { rank: 2 }],
    });
    for (const reader of [eva, teacher])
      expect((await get(reader, `/api/players/${tom.username}/matches`)).matches).toHaveLength(2);
  });

  test('pupils are moved and deleted many at once, but not by themselves', async () => {
    const { server } = stored();
    const {
      teacher,
      path,
      pupils: [ana, tom, eva],
    } = await setUp(server, 'Mover');
    const next = await newClass(teacher, ['Li Na']);
    await ana.call('PUT', `/api/me/friends/${eva.username}`);
    expect(codeOf(await eva.call('DELETE', '/api/me'))).toBe('pupil_account');
    expect(codeOf(await eva.call('PUT', '/api/me/password', { password: 'for ever more' }))).toBe(
      'pupil_account',
    );
    const usernames = [ana.username, tom.username];
    await teacher.post(`${path}/move`, { usernames, to: next.id });
    expect((await get(eva, '/api/me/friends')).incoming).toEqual([]);
    expect((await eva.call('GET', `/api/players/${ana.username}`)).status).toBe(404);
    await teacher.post(`${next.path}/rename`, { username: ana.username, newName: 'Comet' });
    expect((await signInByCard(server.url, ana.card)).username).toBe('Comet');
    expect(codeOf(await server.admin('/admin/delete', { username: 'Mover' }))).toBe('last_teacher');
    await teacher.post(`${next.path}/delete`, { usernames: ['Comet', tom.username] });
    expect((await get(teacher, next.path)).pupils).toMatchObject([{ realName: 'Li Na' }]);
  });
});

describe('a lesson', () => {
  const server = useTestServer();
  const tryCard = (card) => call(server().url, 'POST', '/api/auth/card', { body: { card } });

  test('only the admin makes teachers, who may share a class', async () => {
    const guest = await server().signIn('Guest');
    expect(codeOf(await guest.post('/api/classes', { name: 'Mine' }))).toBe('not_teacher');
    expect(codeOf(await server().admin('/admin/teachers', { username: 'Guest' }))).toBe(
      'teacher_needs_password',
    );
    const { teacher, path } = await setUp(server());
    const other = await newTeacher(server(), 'Cover');
    expect(codeOf(await teacher.call('PUT', `${path}/teachers/Guest`))).toBe('no_such_teacher');
    await teacher.call('PUT', `${path}/teachers/Cover`);
    expect((await get(other, path)).teachers).toEqual(['Cover', 'Ms Chalk']);
    await other.call('DELETE', `${path}/teachers/Ms Chalk`);
    expect(codeOf(await teacher.call('GET', path))).toBe('class_not_found');
    expect(codeOf(await server().admin('/admin/teachers/remove', { username: 'Cover' }))).toBe(
      'last_teacher',
    );
  });

  test('a card has 40 bits, is read as typed, and wrong ones are slowed', async () => {
    const { card } = (await setUp(server())).pupils[0];
    expect(card.split('-').length * Math.log2(new Set(CARD_WORDS).size)).toBe(40);
    expect((await tryCard(` ${card.toUpperCase().replaceAll('-', ', ')}.`)).status).toBe(200);
    for (let tries = 0; tries < 30; tries++)
      expect(codeOf(await tryCard('no such card'))).toBe('wrong_card');
    expect(codeOf(await tryCard(card))).toBe('too_many_cards');
    server().clock.advance(2000);
    expect((await tryCard(card)).status).toBe(200);
  });

  test.each(
    Object.entries({
      'a new card': ({ teacher, path }, { username }) =>
        teacher.post(`${path}/cards`, { username }),
      'the end of the lesson': ({ teacher, path }) => teacher.post(`${path}/end`),
      archiving: ({ teacher, path }) => teacher.call('PATCH', path, { archived: true }),
      'signing out': (_, pupil) => pupil.post('/api/auth/logout'),
      'twelve hours': () => server().clock.advance(12 * HOUR_MS),
    }),
  )('a sign-in ends with %s', async (cause, end) => {
    const own = await setUp(server());
    const [pupil] = own.pupils;
    const lobby = await pupil.enter('/api/lobby');
    await end(own, pupil);
    expect(await statusOf(pupil)).toBe(401);
    await until(
      async () => (await pass(server(), 30_000), lobby.all('closed').length > 0),
      'the socket to close',
    );
    expect(codeOf(await tryCard(pupil.card))).toBe(
      { 'a new card': 'wrong_card', archiving: 'class_closed' }[cause],
    );
  });

  test('its games, chat and hours hold at once', async () => {
    const {
      teacher,
      path,
      pupils: [ana],
    } = await setUp(server());
    const { id } = (await teacher.post('/api/classes', { name: 'New' })).body;
    expect((await get(teacher, `/api/classes/${id}`)).chat).toBe('emotes');
    const { socket } = await ana.host({ game: 'pong' });
    await teacher.call('PATCH', path, { chat: 'emotes', games: ['snake'] });
    socket.send('chat', { text: 'hello' });
    socket.send('ready', true);
    await socket.roundTrip();
    expect(socket.all('refused')).toMatchObject([
      { code: 'chat_emotes_only' },
      { code: 'game_closed' },
    ]);
    for (const way of ['rooms', 'queue'])
      expect(codeOf(await ana.post(`/api/${way}`, { game: 'pong' }))).toBe('game_closed');

    // Kiritimati is 25 hours ahead of Pago Pago, so it is never the same day there.
    const day = new Date(server().clock.now() + 14 * HOUR_MS).getUTCDay() || 7;
    const hours = { days: [day], from: '00:00', to: '23:59' };
    await teacher.call('PATCH', path, { hours, timeZone: 'Pacific/Pago_Pago' });
    expect(codeOf(await tryCard(ana.card))).toBe('class_closed');
    expect(codeOf(await ana.post('/api/queue', { game: 'snake' }))).toBe('class_closed');
    await teacher.call('PATCH', path, { hours: null });
    expect((await ana.post('/api/queue', { game: 'snake' })).status).toBe(200);
    expect(codeOf(await teacher.call('PATCH', path, { timeZone: 'Mars' }))).toBe('invalid_request');
  });

  test('a freeze stops the clock, and costs nobody their seat', async () => {
    const { teacher, path, pupils } = await setUp(server());
    const lobby = await pupils[2].enter('/api/lobby');
    const {
      code,
      sockets: [one, other],
    } = await playing(server(), pupils);
    await pass(server(), 500, one);
    const { tick } = one.state;
    await teacher.post(`${path}/freeze`, { message: 'Eyes front' });
    await until(() => lobby.all('class').at(-1).frozen === 'Eyes front', 'the cover');
    await other.leave();
    one.send('action', { input: { move: 1 } });
    one.send('resign');
    await pass(server(), HOUR_MS, one);
    expect(one.state).toMatchObject({ phase: 'paused', tick, seats: [{}, { connected: false }] });
    expect([...one.all('warning'), ...one.all('result')]).toEqual([]);
    await pupils[1].join(code);
    await teacher.post(`${path}/unfreeze`);
    await one.phase('countdown');
    await pass(server(), COUNTDOWN_MS + 500, one);
    expect(one.state).toMatchObject({ phase: 'playing', tick: 2 * tick });
  });

  test('everyone here is gathered, and a frozen or ended tournament counts nobody absent', async () => {
    const { teacher, path, pupils } = await setUp(server());
    expect(codeOf(await teacher.post(`${path}/gather`, { game: 'pong' }))).toBe('nobody_here');
    const lobbies = await Promise.all(pupils.map((pupil) => pupil.enter('/api/lobby')));
    const room = (await teacher.post(`${path}/gather`, { game: 'pong' })).body.code;
    const told = await Promise.all(lobbies.map((lobby) => lobby.next('gather')));
    expect(told.map(({ as }) => as).sort()).toEqual(['player', 'player', 'spectator']);
    expect((await pupils[0].join(room, { as: 'spectator' })).state.name).toBe('8B');

    const { code } = (await teacher.post(`${path}/gather`, { game: 'pong', format: 'round_robin' }))
      .body;
    expect(await lobbies[0].next('gather')).toEqual({ code, as: 'entrant' });
    for (const [action, status] of [
      ['freeze', 'running'],
      ['end', 'paused'],
    ]) {
      await teacher.post(`${path}/${action}`);
      for (let step = 0; step < 30; step++)
        await pass(server(), 5000).then(() => get(teacher, `/api/tournaments/${code}`));
      expect(await get(teacher, `/api/tournaments/${code}`)).toMatchObject({
        status,
        matches: Array(3).fill({ verdict: null }),
      });
    }
  });

  test('a tournament may be for several classes, who then meet there alone', async () => {
    const own = await setUp(server());
    const [next, third] = [
      await newClass(own.teacher, ['Li Na']),
      await newClass(own.teacher, ['Bo Li']),
    ];
    const { code } = (
      await own.teacher.post('/api/tournaments', {
        name: 'Cup',
        game: 'pong',
        classes: [own.id, next.id],
      })
    ).body;
    const entrants = [own.pupils[0], next.pupils[0]];
    for (const pupil of entrants)
      expect((await pupil.post(`/api/tournaments/${code}/join`)).status).toBe(200);
    expect(codeOf(await third.pupils[0].post(`/api/tournaments/${code}/join`))).toBe(
      'tournament_not_found',
    );
    await own.teacher.post(`/api/tournaments/${code}/start`);
    const [socket] = await Promise.all(entrants.map((pupil) => pupil.enter('/api/me/rejoin')));
    await socket.phase('countdown');
    socket.send('chat', { text: 'hello' });
    expect(await socket.next('refused')).toMatchObject({ code: 'chat_emotes_only' });
    expect((await entrants[0].call('GET', `/api/players/${entrants[1].username}`)).status).toBe(
      404,
    );
  });
});

test('a freeze outlasts a restart, and cards work with sign-up off', async () => {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'arcadehub-class-'));
  let server = await startTestServer({ env: { DATA_DIR } });
  try {
    const { teacher, path, pupils } = await setUp(server);
    await playing(server, pupils);
    await teacher.post(`${path}/freeze`);
    await server.stop();
    server = await startTestServer({ env: { DATA_DIR, SIGN_UP: 'off' } });
    await pass(server, HOUR_MS);
    const sockets = [];
    for (const { card } of pupils.slice(0, 2))
      sockets.push(await (await signInByCard(server.url, card)).enter('/api/me/rejoin'));
    await pass(server, 60_000, ...sockets);
    expect(sockets[0].state).toMatchObject({ phase: 'paused', frozen: true });
    await new TestPlayer(server.url, teacher.username, teacher.token).post(`${path}/unfreeze`);
    await sockets[0].phase('countdown');
    expect(server.errors).toEqual([]);
  } finally {
    await server.stop();
    await rm(DATA_DIR, { recursive: true });
  }
});

describe('in the desktop app', () => {
  const server = useTestServer({ hostTeaches: true });

  test('the host is a teacher already, but not a pupil or whoever comes by another name', async () => {
    const host = await server().signIn();
    const { pupils } = await newClass(host, ['Ana Gil']);
    expect((await get(pupils[0], '/api/classes')).isTeacher).toBe(false);
    const headers = {
      Host: 'arcade.example',
      Authorization: `Bearer ${(await server().signIn()).token}`,
    };
    const [response] = await once(httpGet(`${server().url}/api/classes`, { headers }), 'response');
    expect(await json(response)).toEqual({ isTeacher: false, classes: [] });
  });
});
