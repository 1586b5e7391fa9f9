import { describe, expect, test } from '@jest/globals';
import {
  beginPlay,
  COUNTDOWN_MS,
  pass,
  playTwo,
  resultAt,
  seatTwo,
  TICK_MS,
} from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();
const names = (socket) => socket.state.seats.map(({ username }) => username);
const dropped = (socket, seat) => until(() => !socket.state.seats[seat].connected, 'a drop');
/** Idle paddles take minutes to reach this score. */
const LONG = { settings: { pointsToWin: 50 } };

describe('joining', () => {
  test('a code is taken in any case, with stray spaces and dashes', async () => {
    const { code } = await (await server().signIn()).host({ game: 'pong', private: true });
    const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)} `;
    expect((await (await server().signIn()).join(typed)).state.code).toBe(code);
  });

  test('two people racing for the last seat get one seat and one clear refusal', async () => {
    const { code, socket } = await (await server().signIn()).host({ game: 'pong' });
    const racers = [await server().signIn(), await server().signIn()];
    const answers = await Promise.all(racers.map((racer) => racer.post(`/api/rooms/${code}/join`)));
    expect(answers.map(({ status, body }) => body.error?.code ?? status).sort()).toEqual([
      200,
      'room_full',
    ]);
    await socket.roundTrip();
    expect(socket.state.seats).toHaveLength(2);
  });

  test('a refused join leaves no ghost, and costs the player nothing', async () => {
    const full = await seatTwo(server());
    const cy = await server().signIn();
    const own = await cy.host({ game: 'pong' });
    expect((await cy.post(`/api/rooms/${full.code}/join`)).status).toBe(409);
    expect((await cy.post('/api/rooms/NOSUCH/join')).body.error.code).toBe('room_not_found');
    await pass(server(), 20_000, full.adaSocket, own.socket);
    expect(full.adaSocket.state).toMatchObject({ spectators: 0, seats: [{}, {}] });
    expect([names(own.socket), own.socket.closeCode]).toEqual([[cy.username], undefined]);
  });

  test('a reservation that is never used gives its seat back', async () => {
    const { code, socket } = await (await server().signIn()).host({ game: 'pong' });
    await (await server().signIn()).post(`/api/rooms/${code}/join`);
    await pass(server(), 15_000, socket);
    expect(socket.state.seats).toHaveLength(1);
  });

  test('a second tab takes the seat over and tells the first', async () => {
    const { code, ada, adaSocket, boSocket } = await seatTwo(server());
    const secondTab = await ada.join(code);
    expect(await adaSocket.next('closed')).toMatchObject({ code: 'seat_moved' });
    await adaSocket.closed();
    await beginPlay(server(), secondTab, boSocket);
    expect(boSocket.state.seats).toMatchObject([{ connected: true }, { connected: true }]);
  });

  test('sitting down elsewhere gives the last seat up, however the calls race', async () => {
    const hosts = [await server().signIn(), await server().signIn(), await server().signIn()];
    const rooms = await Promise.all(hosts.map((host) => host.host({ game: 'pong' })));
    const cy = await server().signIn();
    await Promise.all(rooms.map(({ code }) => cy.post(`/api/rooms/${code}/join`)));
    await pass(server(), 0, ...rooms.map(({ socket }) => socket));
    expect(rooms.filter(({ socket }) => names(socket).includes(cy.username))).toHaveLength(1);
  });
});

describe('dropping out', () => {
  test('a seat is held for 60 s while the match plays on, and then forfeits', async () => {
    const { adaSocket, boSocket } = await playTwo(server(), LONG);
    await adaSocket.drop();
    await dropped(boSocket, 0);
    await pass(server(), 59_999, boSocket);
    expect(boSocket.state.phase).toBe('playing');
    // All but the pause and its countdown.
    expect(boSocket.state.tick).toBeGreaterThan(930);
    await pass(server(), 1, boSocket);
    expect((await resultAt(boSocket)).players.map(({ place }) => place)).toEqual([2, 1]);
  });

  test('a player who returns in time plays on with the whole state', async () => {
    const { ada, adaSocket, boSocket } = await playTwo(server(), LONG);
    await adaSocket.drop();
    await dropped(boSocket, 0);
    await pass(server(), 59_000, boSocket);
    const back = await ada.enter('/api/me/rejoin');
    await pass(server(), 30_000, back, boSocket);
    expect(back.state).toEqual(boSocket.state);
    expect(back.state.phase).toBe('playing');
  });

  test('a player who reloads while the old socket still hangs open keeps the seat past the hold', async () => {
    const { ada, adaSocket, boSocket } = await playTwo(server(), LONG);
    const hanging = adaSocket.room.connection.transport.ws;
    hanging.pause();
    const reloaded = await ada.enter('/api/me/rejoin');
    await pass(server(), 10_000, reloaded);
    hanging.terminate();
    await adaSocket.closed();
    await pass(server(), 70_000, reloaded, boSocket);
    expect(boSocket.state).toMatchObject({ phase: 'playing', seats: [{ connected: true }, {}] });
  });

  test("the stock SDK's own reconnection finds the seat", async () => {
    const { adaSocket, boSocket } = await playTwo(server(), LONG);
    Object.assign(adaSocket.room.reconnection, { enabled: true, minUptime: 0 });
    const reconnected = new Promise((resolve) => adaSocket.room.onReconnect(resolve));
    adaSocket.room.connection.transport.ws.terminate();
    await reconnected;
    await pass(server(), 70_000, adaSocket, boSocket);
    expect(adaSocket.state).toEqual(boSocket.state);
    expect(boSocket.state).toMatchObject({ phase: 'playing', seats: [{ connected: true }, {}] });
  });

  test('it does so at the first try while its old socket still hangs open', async () => {
    const { adaSocket, boSocket } = await playTwo(server(), LONG);
    const { room } = adaSocket;
    Object.assign(room.reconnection, { enabled: true, minUptime: 0, maxRetries: 1 });
    let back = false;
    room.onReconnect(() => (back = true));
    const { ws: old } = room.connection.transport;
    const { onclose } = old;
    old.onclose = old.onmessage = null;
    old.pause();
    onclose({ code: 1006, reason: '' });
    await until(() => back || adaSocket.closeCode !== undefined, 'the SDK to return or give up');
    old.terminate();
    await pass(server(), COUNTDOWN_MS + TICK_MS, adaSocket, boSocket);
    expect([back, adaSocket.state.tick, boSocket.state.seats[0].connected]).toEqual([
      true,
      1,
      true,
    ]);
  });

  test('a player who was away at the end is told the result on returning', async () => {
    const { code, ada, adaSocket, boSocket } = await playTwo(server(), LONG);
    await adaSocket.drop();
    boSocket.send('resign');
    const result = await resultAt(boSocket);
    expect(await resultAt(await ada.join(code))).toEqual(result);
  });

  test('a player who resigns is free to queue while the others play on', async () => {
    const ada = await server().signIn();
    const { socket } = await ada.host({ game: 'snake', maxPlayers: 3, bots: 2 });
    await beginPlay(server(), socket);
    expect((await ada.post('/api/queue', { game: 'pong' })).status).toBe(409);
    socket.send('resign');
    await socket.roundTrip();
    expect(socket.state.phase).toBe('playing');
    expect((await ada.post('/api/queue', { game: 'pong' })).status).toBe(200);
  });

  test('a resignation, a timeout and a disconnect landing together give one result', async () => {
    const { code, ada, adaSocket, boSocket } = await playTwo(server(), { ...LONG, timeLimit: 60 });
    const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
    await boSocket.drop();
    await dropped(adaSocket, 1);
    await pass(server(), 60_000 - TICK_MS, adaSocket);
    adaSocket.send('resign');
    await adaSocket.roundTrip();
    server().clock.advance(TICK_MS);
    await adaSocket.drop();

    await resultAt(watcher);
    await pass(server(), 120_000, watcher);
    expect(watcher.all('result')).toHaveLength(1);
    expect((await ada.call('GET', '/api/me')).body.gamesPlayed).toBe(1);
  });

  test("a server's shutdown never counts as leaving", async () => {
    const { adaSocket } = await playTwo(server());
    await server().stop();
    await adaSocket.closed();
    expect(adaSocket.all('closed')).toMatchObject([{ code: 'server_stopping' }]);
    expect(adaSocket.all('result')).toEqual([]);
  });
});

describe('the host', () => {
  test('changes the settings, which clears ready', async () => {
    const { adaSocket, boSocket } = await seatTwo(server());
    boSocket.send('ready', true);
    boSocket.send('configure', { name: 'Mine' });
    expect(await boSocket.next('refused')).toMatchObject({ code: 'not_host' });
    adaSocket.send('configure', { name: 'Final', timeLimit: 90, settings: { pointsToWin: 3 } });
    await until(() => boSocket.state.name === 'Final', 'the new name');
    expect(boSocket.state).toMatchObject({
      timeLimit: 90,
      settings: '{"pointsToWin":3}',
      rated: false,
      seats: [{ ready: false }, { ready: false }],
    });
  });

  test('cannot make settings that do not fit, or change them during a match', async () => {
    const { adaSocket, boSocket } = await seatTwo(server(), { game: 'snake' });
    adaSocket.send('configure', { maxPlayers: 1 });
    adaSocket.send('configure', { settings: { variant: 'maze' } });
    await beginPlay(server(), adaSocket, boSocket);
    adaSocket.send('configure', { name: 'Late' });
    adaSocket.send('remove', { username: names(adaSocket)[1] });
    await adaSocket.roundTrip();
    expect(adaSocket.all('refused').map(({ code }) => code)).toEqual([
      'invalid_settings',
      'invalid_settings',
      'match_running',
      'match_running',
    ]);
  });

  test('adds bots while there is room, and removes them', async () => {
    const { adaSocket } = await seatTwo(server(), { game: 'snake', maxPlayers: 4 });
    adaSocket.send('addBot', { level: 'hard' });
    adaSocket.send('addBot');
    adaSocket.send('addBot');
    expect(await adaSocket.next('refused')).toMatchObject({ code: 'room_full' });
    adaSocket.send('remove', { username: 'Bot 1' });
    await adaSocket.roundTrip();
    expect(adaSocket.state.seats.slice(2)).toMatchObject([
      { username: 'Bot 2', botLevel: 'normal' },
    ]);
  });

  test('removes a player, who is told and kept out for a while', async () => {
    const { code, bo, adaSocket, boSocket } = await seatTwo(server());
    adaSocket.send('remove', { username: bo.username });
    expect(await boSocket.next('closed')).toMatchObject({ code: 'removed_by_host' });
    for (const as of ['player', 'spectator']) {
      expect((await bo.post(`/api/rooms/${code}/join`, { as })).status).toBe(403);
    }
    await pass(server(), 200_000, adaSocket);
    adaSocket.send('ready', true);
    await pass(server(), 100_000, adaSocket);
    expect(names(await bo.join(code))).toHaveLength(2);
  });

  test('is followed by the next player on leaving', async () => {
    const { bo, adaSocket, boSocket } = await seatTwo(server());
    await adaSocket.leave();
    await until(() => boSocket.state.host === bo.username, 'a new host');
    expect(names(boSocket)).toEqual([bo.username]);
  });
});

test('a rematch starts once all who stayed have asked, from the new ratings', async () => {
  const { adaSocket, boSocket } = await playTwo(server());
  boSocket.send('resign');
  const first = await resultAt(adaSocket);
  adaSocket.send('rematch');
  await pass(server(), 1000, adaSocket, boSocket);
  expect(boSocket.state).toMatchObject({
    phase: 'finished',
    seats: [{ ready: true }, { ready: false }],
  });
  boSocket.send('rematch');
  await adaSocket.phase('countdown');
  expect(adaSocket.state).toMatchObject({ tick: 0, seats: [{ elo: 1016 }, { elo: 984 }] });
  expect(adaSocket.state.matchId).not.toBe(first.id);
});
