import { describe, expect, test } from '@jest/globals';
import { checksum } from '#shared/kit/checksum';
import { hashSeed } from '#shared/kit/random';
import {
  beginPlay,
  COUNTDOWN_MS,
  pass,
  playTwo,
  resultAt,
  seatTwo,
  TICK_MS,
} from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();
const codesOf = (socket) => socket.all('refused').map(({ code }) => code);
const replayOf = async ({ id }) => (await server().get(`/api/matches/${id}/replay`)).body;

describe('starting', () => {
  test('a full room starts once everyone is ready, after a countdown of three seconds', async () => {
    const { adaSocket, boSocket } = await seatTwo(server());
    adaSocket.send('ready', true);
    await pass(server(), 5000, adaSocket, boSocket);
    expect(boSocket.state).toMatchObject({
      phase: 'waiting',
      seats: [{ ready: true }, { ready: false }],
    });

    boSocket.send('ready', true);
    await pass(server(), COUNTDOWN_MS - 1, adaSocket, boSocket);
    expect(adaSocket.state).toMatchObject({ phase: 'countdown', countdown: 1, tick: 0 });
    await pass(server(), 1 + 10 * TICK_MS, adaSocket);
    expect(adaSocket.state).toMatchObject({ phase: 'playing', tick: 10 });
  });

  test('only the host starts early, and only with enough players', async () => {
    const { socket: alone } = await (await server().signIn()).host({ game: 'pong' });
    alone.send('start');
    expect(await alone.next('refused')).toMatchObject({ code: 'not_enough_players' });

    const { adaSocket, boSocket } = await seatTwo(server(), { game: 'snake', maxPlayers: 4 });
    boSocket.send('start');
    expect(await boSocket.next('refused')).toMatchObject({ code: 'not_host' });
    adaSocket.send('start');
    await boSocket.phase('countdown');
  });

  test('a match against a bot plays to an unrated result', async () => {
    const ada = await server().signIn();
    const { socket } = await ada.host({
      game: 'pong',
      bots: 1,
      botLevel: 'hard',
      settings: { pointsToWin: 2 },
    });
    await beginPlay(server(), socket);
    await pass(server(), 600_000, socket);
    expect(await resultAt(socket)).toMatchObject({
      rated: false,
      players: [
        { username: ada.username, place: 2, eloAfter: null },
        { bot: 'hard', place: 1, score: 2 },
      ],
    });
    expect(socket.all('event').length).toBeGreaterThan(0);
  });

  test.each([
    [{}, undefined],
    [{ settings: { pointsToWin: 10 }, timeLimit: 600 }, undefined],
    [{ rated: false }, 'optedOut'],
    [{ bots: 1 }, 'bots'],
    [{ settings: { pointsToWin: 3 } }, 'settings'],
    [{ timeLimit: 30 }, 'settings'],
    [{ game: 'snake', maxPlayers: 1 }, 'alone'],
  ])('a room made with %j says beforehand that it is unrated for: %s', async (request, reason) => {
    const { socket } = await (await server().signIn()).host({ game: 'pong', ...request });
    expect([socket.state.rated, socket.state.unratedReason]).toEqual([
      reason === undefined,
      reason,
    ]);
  });

  test('a player who has gained 100 points outside quick match plays unrated there', async () => {
    const ada = await server().signIn();
    const rated = [];
    for (let round = 0; round < 9; round++) {
      const { code, socket } = await ada.host({ game: 'pong' });
      const other = await (await server().signIn()).join(code);
      const announced = other.state.rated;
      await beginPlay(server(), socket, other);
      other.send('resign');
      expect((await resultAt(socket)).rated).toBe(announced);
      rated.push(announced);
      await Promise.all([socket.leave(), other.leave()]);
    }
    // 16 + 15 + 15 + 14 + 13 + 13 + 12 = 98, so the eighth win still counts.
    expect(rated).toEqual([...Array(8).fill(true), false]);
  });
});

describe('playing', () => {
  test('an input counts at its stamp, a late one at the next tick, and an early one is clamped', async () => {
    const { adaSocket, boSocket } = await playTwo(server());
    await pass(server(), 10 * TICK_MS, adaSocket);
    adaSocket.send('action', { input: { move: 1 }, tick: 3 });
    adaSocket.send('action', { input: { move: 0 }, tick: 13 });
    adaSocket.send('action', { input: { move: -1 }, tick: 9999 });
    adaSocket.send('action', { input: { move: 1 } });
    await pass(server(), 10 * TICK_MS, adaSocket);
    boSocket.send('resign');
    const { commands } = await replayOf(await resultAt(adaSocket));
    // A command's tick is the number of ticks before it.
    expect(commands.map(({ tick, input }) => [tick, input?.move])).toEqual([
      [10, 1],
      [12, 0],
      [14, -1],
      [14, 1],
      [20, undefined],
    ]);
  });

  test('inputs past a burst of 40 are dropped, and 20 more are allowed each second', async () => {
    const { adaSocket, boSocket } = await playTwo(server());
    const mash = (count) => {
      for (let sent = 0; sent < count; sent++) adaSocket.send('action', { input: { move: 1 } });
    };
    mash(41);
    await pass(server(), 1000, adaSocket);
    mash(21);
    await pass(server(), TICK_MS, adaSocket);
    boSocket.send('resign');
    const { commands } = await replayOf(await resultAt(adaSocket));
    expect(commands.filter(({ type }) => type === 'input')).toHaveLength(60);
    expect(codesOf(adaSocket)).toEqual(['too_fast', 'too_fast']);
  });

  test('the seed stays secret until the end, and then matches the hash shown at the start', async () => {
    const { adaSocket } = await playTwo(server());
    const { matchId, seedHash } = adaSocket.state;
    expect((await server().get(`/api/matches/${matchId}/replay`)).status).toBe(404);
    adaSocket.send('resign');
    expect(hashSeed((await replayOf(await resultAt(adaSocket))).seed)).toBe(seedHash);
  });

  test('the state acknowledges an input with its effect, and starts again on a new connection', async () => {
    const { ada, adaSocket } = await playTwo(server());
    const seen = () => [adaSocket.state.seats[0].ack, adaSocket.state.game.paddles[0].move];
    adaSocket.send('action', { input: { move: 1 }, seq: 7, tick: 2 });
    adaSocket.send('action', { input: { move: 0 }, seq: 8, tick: 4 });
    await pass(server(), TICK_MS, adaSocket);
    expect(seen()).toEqual([0, 0]);
    await pass(server(), TICK_MS, adaSocket);
    expect(seen()).toEqual([7, 1]);

    const reloaded = await ada.enter('/api/me/rejoin');
    await pass(server(), 5 * TICK_MS, reloaded);
    expect(reloaded.state.seats[0].ack).toBe(0);
  });

  test('every 100 ticks the state carries the checksum of the view', async () => {
    const { adaSocket } = await playTwo(server());
    await pass(server(), 99 * TICK_MS, adaSocket);
    expect(adaSocket.state.checksumTick).toBe(0);
    await pass(server(), TICK_MS, adaSocket);
    expect(adaSocket.state).toMatchObject({
      checksumTick: 100,
      checksum: checksum(adaSocket.state.game),
    });
  });

  test('leaving is a loss', async () => {
    const { adaSocket, boSocket } = await playTwo(server());
    await adaSocket.leave();
    expect((await resultAt(boSocket)).players.map(({ place }) => place)).toEqual([2, 1]);
  });

  test('a resync gives the same state, at most once a second', async () => {
    const { adaSocket, boSocket } = await playTwo(server(), { game: 'snake' });
    await pass(server(), 3 * TICK_MS, adaSocket);
    let states = 0;
    adaSocket.room.onStateChange(() => states++);
    adaSocket.send('resync');
    adaSocket.send('resync');
    await adaSocket.roundTrip();
    expect([states, codesOf(adaSocket)]).toEqual([1, ['too_fast']]);
    await pass(server(), 4 * TICK_MS, adaSocket, boSocket);
    expect(adaSocket.state).toEqual(boSocket.state);
  });

  test('malformed messages are refused with the cause, and the match goes on', async () => {
    const { adaSocket, boSocket } = await playTwo(server());
    adaSocket.send('teleport', { x: 1 });
    adaSocket.send('__proto__');
    adaSocket.send('ready', 'yes');
    adaSocket.send('action', null);
    adaSocket.send('action', { input: { move: 1 }, tick: -1 });
    adaSocket.send('action', { input: { move: 50 } });
    await pass(server(), 5 * TICK_MS, adaSocket, boSocket);
    expect(codesOf(adaSocket)).toEqual([
      'unknown_message',
      'unknown_message',
      'invalid_message',
      'invalid_message',
      'invalid_message',
      'invalid_input',
    ]);
    expect(adaSocket.all('refused')[4].message).toContain('tick');
    expect(boSocket.state).toMatchObject({ phase: 'playing', tick: 5 });
    expect(adaSocket.closeCode).toBeUndefined();
  });

  test.each([[[13]], [[13, 0xdb, 0xff]], [[13, 0xa1, 0x61, 0xc1]], [[21, 0xcb]], [[]]])(
    'the garbled frame %j harms no match',
    async (bytes) => {
      const { adaSocket, boSocket } = await playTwo(server());
      adaSocket.room.connection.send(Uint8Array.from(bytes));
      await pass(server(), TICK_MS, adaSocket, boSocket);
      expect(boSocket.state).toMatchObject({ phase: 'playing', tick: 1 });
    },
  );

  test('a frame of 4 kB is read, and a larger one closes the socket', async () => {
    const { adaSocket } = await playTwo(server());
    adaSocket.room.connection.send(new Uint8Array(4096));
    await adaSocket.roundTrip();
    expect(adaSocket.closeCode).toBeUndefined();
    adaSocket.room.connection.send(new Uint8Array(4097));
    await adaSocket.closed();
    expect(adaSocket.closeCode).toBe(1009);
  });
});

describe('asking for a room', () => {
  test.each([
    [{ game: 'chess' }, 404, 'chess'],
    [{}, 400, 'game'],
    [{ game: 'pong', maxPlayers: 3 }, 400, 'maxPlayers'],
    [{ game: 'pong', maxPlayers: 1 }, 400, 'maxPlayers'],
    [{ game: 'pong', bots: 2 }, 400, 'bots'],
    [{ game: 'pong', timeLimit: 0 }, 400, 'timeLimit'],
    [{ game: 'snake', settings: { speed: 'warp' } }, 400, 'speed'],
    [{ game: 'snake', settings: { sped: 'arcade' } }, 400, 'sped'],
  ])('%j is refused with %i, naming %s', async (request, status, cause) => {
    expect(await (await server().signIn()).post('/api/rooms', request)).toEqual({
      status,
      body: { error: expect.objectContaining({ message: expect.stringContaining(cause) }) },
    });
  });

  test('the lobby lists public rooms as they come and go, and never private ones', async () => {
    const lobby = await (await server().signIn()).enter('/api/lobby');
    expect(await lobby.next('rooms')).toEqual([]);
    await (await server().signIn()).host({ game: 'pong', private: true });
    const { code, socket } = await (await server().signIn()).host({ game: 'pong', name: 'Lunch' });
    const [roomId, { metadata }] = await lobby.next('+');
    expect(metadata).toMatchObject({
      code,
      name: 'Lunch',
      game: 'pong',
      players: 1,
      maxPlayers: 2,
    });

    lobby.send('filter', { name: 'pong', metadata: { a: 1 } });
    expect(await lobby.next('refused')).toMatchObject({ code: 'unknown_message' });
    await socket.leave();
    expect(await lobby.next('-')).toBe(roomId);
  });
});
