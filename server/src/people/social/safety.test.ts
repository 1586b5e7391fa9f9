import { describe, expect, test } from '@jest/globals';
import { pass, playTwo, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { useStoredServer } from '#server/testing/use-stored-server';
import { useTestServer } from '#server/testing/use-test-server';
import { reportsSubject } from '../reports/subject.ts';

const DAY_MS = 86_400_000;
const codeOf = ({ body }) => body.error?.code;
const names = (list) => list.map(({ username }) => username);
const put = (player, list, other) =>
  player.call('PUT', `/api/me/${list}/${encodeURIComponent(other.username)}`);
const lists = async (player) =>
  Object.values((await player.call('GET', '/api/me/friends')).body).map(names);
const presence = async (asker, { username }) =>
  (await asker.post('/api/presence', { usernames: [username] })).body.players[0];
const texts = (socket) => socket.all('chat').map(({ text }) => text);

async function say(server, socket, text, ...others) {
  socket.send('chat', { text });
  await pass(server, 1000, socket, ...others);
}

describe('safety', () => {
  const server = useTestServer();
  const two = async () => [await server().signIn('Ada'), await server().signIn('xX Rude Rob Xx')];

  /** Each tells whether `rob` reached `ada`. */
  const WAYS = {
    async 'an invite'(ada, rob) {
      const lobby = await ada.enter('/api/lobby');
      const { code } = await rob.host({ game: 'pong' });
      await rob.post(`/api/rooms/${code}/invite`, { username: ada.username });
      await lobby.roundTrip();
      return lobby.all('invite').length > 0;
    },
    async "a third player's invite to his room"(ada, rob) {
      const lobby = await ada.enter('/api/lobby');
      const { code } = await rob.host({ game: 'pong' });
      await (await server().signIn()).post(`/api/rooms/${code}/invite`, { username: ada.username });
      await lobby.roundTrip();
      return lobby.all('invite').length > 0;
    },
    async 'a friend request'(ada, rob) {
      expect((await put(rob, 'friends', ada)).status).toBe(200);
      expect((await lists(rob))[2]).toEqual(['Ada']);
      return (await lists(ada))[1].length > 0;
    },
    async presence(ada, rob) {
      await ada.enter('/api/lobby');
      return (await presence(rob, ada)).online;
    },
    ...Object.fromEntries(
      ['player', 'spectator'].map((as) => [
        `joining as a ${as}`,
        async (ada, rob) => {
          const { code } = await ada.host({ game: 'pong' });
          return codeOf(await rob.post(`/api/rooms/${code}/join`, { as })) !== 'room_not_found';
        },
      ]),
    ),
    async 'her empty persistent room'(ada, rob) {
      const { code, socket } = await ada.host({ game: 'pong', persistent: true });
      await socket.leave();
      return codeOf(await rob.post(`/api/rooms/${code}/join`)) !== 'room_not_found';
    },
    async "her room's description"(ada, rob) {
      const { code } = await ada.host({ game: 'pong' });
      return (await rob.call('GET', `/api/rooms/${code}`)).status === 200;
    },
    async 'the list of rooms'(ada, rob) {
      const early = await rob.enter('/api/lobby');
      await ada.host({ game: 'pong' });
      const other = await (await server().signIn()).enter('/api/lobby');
      await until(() => JSON.stringify(other.messages).includes('Ada'), 'the room to be listed');
      const late = await rob.enter('/api/lobby');
      await early.roundTrip();
      return JSON.stringify([early.messages, late.messages]).includes('Ada');
    },
    async 'lobby chat, and its history'(ada, rob) {
      const [hers, his] = [await ada.enter('/api/lobby'), await rob.enter('/api/lobby')];
      await say(server(), his, 'boo', hers);
      his.send('emote', { id: 'laugh' });
      await pass(server(), 0, his, hers);
      return [hers, await ada.enter('/api/lobby')].some(
        (one) => one.all('chat').length + one.all('emote').length > 0,
      );
    },
    async "chat in a third player's room"(ada, rob) {
      const { code } = await (await server().signIn()).host({ game: 'snake' });
      const [hers, his] = [await ada.join(code), await rob.join(code)];
      await say(server(), his, 'boo', hers);
      return texts(hers).length > 0;
    },
    async 'quick match'(ada, rob) {
      const queues = [
        await rob.enter('/api/queue', { game: 'pong' }),
        await ada.enter('/api/queue', { game: 'pong' }),
      ];
      await pass(server(), 11_000, ...queues);
      const third = await (await server().signIn()).enter('/api/queue', { game: 'pong' });
      await queues[0].next('seat');
      await pass(server(), 0, third, ...queues);
      return third.all('seat').length === 0;
    },
    async 'her tournament'(ada, rob) {
      const { body } = await ada.post('/api/tournaments', { name: 'Cup', game: 'pong' });
      return (await rob.post(`/api/tournaments/${body.id}/join`)).status === 200;
    },
  };

  describe.each(Object.entries(WAYS))('%s', (_, reaches) => {
    test.each([true, false])('with a block: %s', async (isBlocked) => {
      const [ada, rob] = await two();
      if (isBlocked) await put(ada, 'blocks', rob);
      expect(await reaches(ada, rob)).toBe(!isBlocked);
    });
  });

  test('a block holds at once for open sockets, follows a rename, and tells nobody', async () => {
    const [ada, rob] = await two();
    const [hers, his] = [await ada.enter('/api/lobby'), await rob.enter('/api/lobby')];
    const heard = his.messages.length;
    await put(ada, 'blocks', rob);
    await pass(server(), 0, his);
    expect(his.messages).toHaveLength(heard);
    await say(server(), his, 'boo', hers);
    await server().admin('/admin/rename', { username: rob.username, newName: 'Bob' });
    await say(server(), await rob.enter('/api/lobby'), 'again', hers);
    expect(texts(hers)).toEqual([]);
    expect((await ada.call('GET', '/api/me/blocks')).body).toEqual({
      blocks: [{ username: 'Bob' }],
    });
  });

  test('friends need both sides, and only they see the room', async () => {
    const [ada, rob] = await two();
    const { code } = await ada.host({ game: 'pong' });
    await put(rob, 'friends', ada);
    expect(await lists(ada)).toEqual([[], [rob.username], []]);
    expect(await presence(rob, ada)).toMatchObject({ online: true, room: null });
    await put(ada, 'friends', rob);
    expect((await presence(rob, ada)).room.code).toBe(code);
    expect(codeOf(await put(ada, 'friends', ada))).toBe('own_name');
    await put(ada, 'blocks', rob);
    expect([await lists(ada), await lists(rob)].flat(2)).toEqual([]);
  });

  test('a host sees who watches, and one who is removed or blocked stays out', async () => {
    const [ada, rob] = await two();
    const { code, socket } = await ada.host({ game: 'pong' });
    const watching = await rob.join(code, { as: 'spectator' });
    expect(await socket.next('spectators')).toEqual([rob.username]);
    expect((await server().admin(`/admin/lobbies/${code}`)).body).toEqual({
      players: ['Ada'],
      spectators: [rob.username],
      chat: [],
    });
    socket.send('remove', { username: rob.username });
    await watching.closed();
    expect(codeOf(await rob.post(`/api/rooms/${code}/join`, { as: 'spectator' }))).toBe(
      'removed_by_host',
    );
    const cy = await server().signIn();
    const seated = await cy.join(code);
    await put(ada, 'blocks', cy);
    await seated.closed();
  });

  test('a removed entrant stays out', async () => {
    const [ada, rob] = await two();
    const path = `/api/tournaments/${(await ada.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body.id}`;
    await rob.post(`${path}/join`);
    await ada.post(`${path}/remove`, { username: rob.username });
    expect(codeOf(await rob.post(`${path}/join`))).toBe('removed_from_tournament');
  });

  test('a mute takes down and stops all free text, tells the player, and ends', async () => {
    const [ada, rob] = await two();
    await rob.call('PATCH', '/api/me', { bio: 'mean' });
    const { code, socket } = await rob.host({ game: 'pong', name: 'mean', persistent: true });
    const cup = (await rob.post('/api/tournaments', { name: 'mean', game: 'pong' })).body.id;
    const [hers, his] = [await ada.enter('/api/lobby'), await rob.enter('/api/lobby')];
    await say(server(), his, 'mean', hers);
    await server().admin('/admin/mute', {
      username: rob.username,
      seconds: 60,
      reason: 'Be kind.',
    });
    expect(await his.next('warning')).toMatchObject({
      code: 'muted_for',
      details: { reason: 'Be kind.' },
    });
    expect(await hers.next('retract')).toEqual({ username: rob.username });
    await say(server(), his, 'mean');
    socket.send('configure', { name: 'mean again' });
    expect([await his.next('refused'), await socket.next('refused')]).toMatchObject([
      { code: 'muted_for' },
      { code: 'muted_for' },
    ]);
    expect(codeOf(await rob.call('PATCH', '/api/me', { bio: 'mean' }))).toBe('muted_for');
    const paths = [`/api/players/${rob.username}`, `/api/tournaments/${cup}`, `/api/rooms/${code}`];
    const seen = async () => [
      await Promise.all(paths.map((path) => ada.call('GET', path))),
      (await ada.enter('/api/lobby')).messages,
    ];
    await rob.host({ game: 'pong', name: 'mean' });
    expect(JSON.stringify(await seen())).not.toContain('mean');
    await pass(server(), 60_000);
    await say(server(), his, 'sorry', hers);
    expect(texts(hers)).toEqual(['mean', 'sorry']);
  });

  test("a report has the server's evidence, and outlasts both accounts", async () => {
    const [ada, rob] = await two();
    await rob.call('PATCH', '/api/me', { bio: 'bully' });
    await ada.enter('/api/lobby');
    const { code, socket } = await rob.host({ game: 'pong', name: 'Ada stinks' });
    await say(server(), socket, 'kys');
    expect(texts(socket)).toEqual(['***']);
    await rob.post(`/api/rooms/${code}/invite`, { username: 'Ada' });
    expect(
      (await ada.post('/api/reports', { username: rob.username, evidence: 'mine' })).status,
    ).toBe(400);
    expect(
      (await ada.post('/api/reports', { username: rob.username, reason: 'Mean' })).status,
    ).toBe(201);
    await server().admin('/admin/rename', { username: rob.username, newName: 'Bob' });
    expect(names((await server().admin('/admin/players?search=rude')).body.players)).toEqual([
      'Bob',
    ]);
    for (const username of ['Bob', 'Ada']) await server().admin('/admin/delete', { username });
    const queue = async () => (await server().admin('/admin/reports')).body.reports;
    const [report] = await queue();
    expect(report).toMatchObject({
      reporter: 'Ada',
      username: 'Bob',
      reportedAs: rob.username,
      reason: 'Mean',
      deleted: true,
    });
    expect(report.evidence.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      'bio bully',
      'room Ada stinks',
      'chat kys',
      'invite Ada: Ada stinks',
    ]);
  });

  test('signing out ends one token and its sockets, and no other', async () => {
    const ada = await server().signIn('Ada');
    await ada.call('PUT', '/api/me/password', { password: 'correct horse' });
    const logIn = async () =>
      new TestPlayer(
        ada.url,
        'Ada',
        (await ada.post('/api/auth/login', { username: 'Ada', password: 'correct horse' })).body
          .token,
      );
    const [here, home] = [await logIn(), await logIn()];
    const sockets = [await here.enter('/api/lobby'), await home.enter('/api/lobby')];
    expect((await here.post('/api/auth/logout')).status).toBe(200);
    await sockets[0].closed();
    await sockets[1].roundTrip();
    expect([(await here.call('GET', '/api/me')).status, sockets[1].closeCode]).toEqual([
      401,
      undefined,
    ]);
    expect(codeOf(await home.call('DELETE', '/api/me'))).toBe('wrong_password');
    expect((await home.call('DELETE', '/api/me', { password: 'correct horse' })).status).toBe(200);
  });

  test('a ban with no end takes a player off the boards until it is lifted', async () => {
    const { ada, bo, adaSocket } = await playTwo(server());
    const board = async () => (await server().get('/api/leaderboard?game=pong')).body;
    await server().admin('/admin/ban', { username: bo.username });
    await resultAt(adaSocket);
    expect(await board()).toMatchObject({ total: 1, players: [{ username: ada.username }] });
    await server().admin('/admin/ban', { username: bo.username, seconds: 60 });
    expect(await board()).toMatchObject({
      total: 2,
      players: [{ rank: 1 }, { rank: 2, elo: 984 }],
    });
  });

  test.each([
    ['Teacher', 'name_reserved'],
    ['Head Teacher', 'name_reserved'],
    ['A.d.a', 'name_taken'],
    ['Ada!', 'name_taken'],
    ['A_da', 'name_taken'],
  ])('the name %s is refused', async (name, code) => {
    await server().signIn('Ada');
    await expect(server().signIn(name)).rejects.toThrow(code);
  });
});

describe.each(['emotes', 'off'])('CHAT=%s', (CHAT) => {
  const server = useTestServer({ env: { CHAT } });

  test('covers bios, and the names of rooms and tournaments', async () => {
    const ada = await server().signIn();
    expect((await ada.call('PATCH', '/api/me', { bio: 'words' })).status).toBe(403);
    const { socket } = await ada.host({ game: 'pong', name: 'words' });
    const { body } = await ada.post('/api/tournaments', { name: 'words', game: 'pong' });
    expect([
      socket.state.name,
      (await server().get(`/api/tournaments/${body.id}`)).body.name,
    ]).toEqual(['Pong', 'Pong']);
  });
});

describeOnEachDatabase('reports', (context) => {
  const running = useStoredServer(context);

  test('are limited, closed, and deleted after 90 days', async () => {
    const { server, database } = running();
    const [ada, { username }] = [await server.signIn(), await server.signIn('100%_Rob')];
    for (let made = 0; made < 20; made++) await ada.post('/api/reports', { username });
    expect(codeOf(await ada.post('/api/reports', { username }))).toBe('reports_today');
    expect(names((await server.admin('/admin/players?search=%25_r')).body.players)).toEqual([
      username,
    ]);
    const queue = async (query = '') =>
      (await server.admin(`/admin/reports?limit=100${query}`)).body.reports;
    await server.admin(`/admin/reports/${(await queue())[0].id}/close`, {});
    expect([(await queue()).length, (await queue('&closed=true')).length]).toEqual([19, 1]);
    for (const [days, left] of [
      [89, 19],
      [91, 0],
    ]) {
      await database.transaction((queries) =>
        reportsSubject.expire(queries, Math.floor(server.clock.now()) + days * DAY_MS),
      );
      expect(await queue()).toHaveLength(left);
    }
  });
});
