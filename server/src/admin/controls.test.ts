import { Client } from '@colyseus/sdk';
import { expect, jest, test } from '@jest/globals';
import { pass, playTwo, resultAt } from '../testing/scenes.ts';
import { AWKWARD_TEXTS } from '../testing/stored-arcade.ts';
import { describeOnEachDatabase } from '../testing/test-databases.ts';
import { call } from '../testing/test-player.ts';
import { TestSocket } from '../testing/test-socket.ts';
import { until } from '../testing/until.ts';
import { useStoredServer } from '../testing/use-stored-server.ts';

const codeOf = ({ body }) => body.error?.code;

describeOnEachDatabase('an admin', (context) => {
  const stored = useStoredServer(context);
  const server = () => stored().server;
  const admin = (path, body) => server().admin(`/admin/${path}`, body);
  const read = async (path) => (await server().get(path)).body;
  const search = async (query) => (await admin(`players?${new URLSearchParams(query)}`)).body;
  const logIn = (username, password) =>
    call(server().url, 'POST', '/api/auth/login', { body: { username, password } });

  test('bans a player out of their match and the lobby at once, and unbans them', async () => {
    const { code, bo, adaSocket, boSocket } = await playTwo(server());
    const { username } = bo;
    const lobby = await bo.enter('/api/lobby');

    expect((await admin('ban', { username, reason: 'Rude.' })).status).toBe(200);
    for (const socket of [boSocket, lobby]) {
      await socket.closed();
      expect(socket.all('closed')).toMatchObject([
        { code: 'banned', details: { reason: 'Rude.' } },
      ]);
    }
    expect((await resultAt(adaSocket)).players.map(({ place }) => place)).toEqual([1, 2]);
    for (const path of ['/api/lobby', '/api/me/rejoin', `/api/rooms/${code}/join`, '/api/queue'])
      expect(codeOf(await bo.post(path, { game: 'pong' }))).toBe('banned');
    expect(codeOf(await bo.call('DELETE', '/api/me'))).toBe('banned');
    const ban = { kind: 'ban', reason: 'Rude.', until: null };
    expect((await bo.call('GET', '/api/me/export')).body.bans).toEqual([ban]);
    expect((await search({ search: username })).players[0].ban).toEqual(ban);

    await admin('unban', { username });
    await bo.enter('/api/lobby');
    expect((await bo.join(code)).state.seats).toMatchObject([{}, { username, connected: true }]);
    expect(codeOf(await admin('ban', { username: 'Nobody' }))).toBe('player_not_found');
    const { entries } = (await admin('audit')).body;
    expect(entries.map(({ action, refusal }) => `${action} ${refusal}`).sort()).toEqual([
      '/admin/ban null',
      '/admin/ban player_not_found',
      '/admin/unban null',
    ]);
  });

  test('resets a sign-in, and bans for a time, which holds at the sign-in too', async () => {
    const player = await server().signIn();
    const { username } = player;
    const { password } = (await admin('reset-sign-in', { username })).body;
    expect(codeOf(await player.call('GET', '/api/me'))).toBe('unauthorized');
    expect(JSON.stringify(await admin('audit'))).not.toContain(password);
    await admin('ban', { username, seconds: 5 });
    expect(codeOf(await logIn(username, 'not the password'))).toBe('wrong_login');
    expect(codeOf(await logIn(username, password))).toBe('banned_for');
    server().clock.advance(5000);
    expect((await logIn(username, password)).status).toBe(200);
  });

  test.each(['ban', 'reset-sign-in'])('voids every way back with %s', async (action) => {
    const { code, ada, bo, adaSocket, boSocket } = await playTwo(server());
    const other = await (await server().signIn()).host({ game: 'pong' });
    const idler = await server().signIn();
    const [, reconnectionToken] = boSocket.room.reconnectionToken.split(':');
    await boSocket.drop();
    await until(() => !adaSocket.state.seats[1].connected, 'the seat to be held');
    const answers = [
      await bo.post('/api/lobby'),
      await bo.post(`/api/rooms/${code}/join`),
      await bo.post(`/api/rooms/${other.code}/join`, { as: 'spectator' }),
      await idler.post('/api/queue', { game: 'pong' }),
    ];
    const unused = answers.map(({ body }) => body.reservation);
    const wayBack = { ...unused[1], sessionId: boSocket.room.sessionId, reconnectionToken };
    const bystanders = (await ada.post('/api/lobby')).body.reservation;

    for (const { username } of [bo, idler]) await admin(action, { username });
    // The SDK warns of each socket that is turned away.
    const warn = jest.spyOn(console, 'warn').mockReturnValue();
    for (const reservation of [...unused, wayBack]) {
      const entering = new Client(server().url).consumeSeatReservation(reservation);
      await expect(entering.then(TestSocket.over)).rejects.toThrow();
    }
    warn.mockRestore();
    await ada.consume(bystanders);
  });

  test('renames a player, in their seat and their history', async () => {
    const { ada, bo, adaSocket, boSocket } = await playTwo(server());
    const rename = (username, newName) => admin('rename', { username, newName });
    expect(codeOf(await rename(bo.username, ada.username.toUpperCase()))).toBe('name_taken');
    expect(codeOf(await rename(bo.username, 'Admin'))).toBe('name_reserved');

    await rename(bo.username, ' Polite ');
    expect(await boSocket.next('closed')).toMatchObject({ code: 'renamed' });
    const back = await bo.enter('/api/me/rejoin');
    expect(back.state).toMatchObject({ phase: 'countdown', seats: [{}, { username: 'Polite' }] });
    back.send('resign');
    const { id } = await resultAt(adaSocket);
    await rename('polite', 'Politer');
    expect((await read(`/api/matches/${id}`)).players[1].username).toBe('Politer');
  });

  test('resets a rating: ranks close up, and the chart starts again', async () => {
    const { ada, bo, adaSocket, boSocket } = await playTwo(server(), { game: 'snake' });
    boSocket.send('resign');
    await resultAt(adaSocket);
    await admin('reset-rating', { username: ada.username });

    const profile = `/api/players/${encodeURIComponent(ada.username)}`;
    expect(await read(profile)).toMatchObject({ elo: 1000, games: { snake: { elo: 1000 } } });
    expect(await read(`${profile}/ratings`)).toEqual({ start: 1000, points: [] });
    expect(await read('/api/leaderboard?game=snake')).toMatchObject({
      total: 1,
      players: [{ username: bo.username, rank: 1 }],
    });

    for (const socket of [adaSocket, boSocket]) socket.send('ready', true);
    await adaSocket.phase('countdown');
    await pass(server(), 3000, adaSocket, boSocket);
    boSocket.send('resign');
    const [{ eloAfter: elo }] = (await resultAt(adaSocket)).players;
    expect(await read(`${profile}/ratings`)).toMatchObject({ start: 1000, points: [{ elo }] });
    expect((await read('/api/leaderboard?game=snake')).total).toBe(2);
  });

  test('finds players by any part of their names', async () => {
    for (const name of ['Zo Z', 'Zoë', 'zoo', 'Zp', 'Z%x']) await server().signIn(name);
    const names = async (query) => (await search(query)).players.map(({ username }) => username);
    expect(await names({ search: 'ZO' })).toEqual(['Zo Z', 'Zoë', 'zoo']);
    expect(await names({ search: 'z%' })).toEqual(['Z%x']);
    expect(await search({ search: 'zo', limit: 2 })).toMatchObject({ more: true });
    expect(await names({ search: 'zo', offset: 2 })).toEqual(['zoo']);
    for (const text of AWKWARD_TEXTS.slice(1, -1)) {
      expect(await names({ search: text })).toEqual(text === '%' ? ['Z%x'] : []);
      expect(codeOf(await admin('unban', { username: text }))).toBe('player_not_found');
    }
  });

  test('announces once to every socket, and lists and closes rooms', async () => {
    const [host, queuer] = [await server().signIn(), await server().signIn()];
    const { code, socket } = await host.host({ game: 'pong', private: true, persistent: true });
    const sockets = [
      socket,
      await host.enter('/api/lobby'),
      await queuer.enter('/api/queue', { game: 'snake' }),
    ];
    await admin('announce', { text: ' Back in five ' });
    await pass(server(), 0, ...sockets);
    for (const one of sockets) expect(one.all('announcement')).toEqual([{ text: 'Back in five' }]);

    const listed = async (wanted) =>
      (await admin('lobbies')).body.lobbies.find((room) => room.code === wanted);
    expect(await listed(code)).toMatchObject({ private: true, clients: 1, host: host.username });
    await admin(`lobbies/${code.toLowerCase()}/close`, {});
    expect(await socket.next('closed')).toMatchObject({ code: 'room_closed' });
    expect(codeOf(await admin(`lobbies/${code}/close`, {}))).toBe('room_not_found');

    const asleep = await host.host({ game: 'pong', persistent: true });
    await asleep.socket.leave();
    await until(async () => !(await listed(asleep.code)), 'the empty room to stop');
    expect((await admin(`lobbies/${asleep.code}/close`, {})).status).toBe(200);
    expect((await host.call('GET', '/api/me/rooms')).body.rooms).toEqual([]);
  });

  test('holds up no tournament by a ban, a rename or closing its room', async () => {
    const players = [];
    for (const name of ['Ann', 'Ben', 'Cy']) players.push(await server().signIn(name));
    const [ann, ben] = players;
    const { code } = (await ann.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body;
    const path = `/api/tournaments/${code}`;
    for (const player of players) await player.post(`${path}/join`);
    await admin('ban', { username: 'Cy' });
    await admin('rename', { username: 'Ann', newName: 'Anna' });
    const { body } = await ann.post(`${path}/start`);
    expect(body).toMatchObject({ host: 'Anna', entrants: [{ username: 'Anna' }, {}] });

    const sockets = [await ann.enter('/api/me/rejoin'), await ben.enter('/api/me/rejoin')];
    await sockets[0].phase('countdown');
    const closed = sockets[0].state.code;
    await admin(`lobbies/${closed}/close`, {});
    await read(path);
    expect((await ann.enter('/api/me/rejoin')).state.code).not.toBe(closed);

    await admin('ban', { username: 'Ben' });
    expect((await read(path)).status).toBe('finished');
  });
});
