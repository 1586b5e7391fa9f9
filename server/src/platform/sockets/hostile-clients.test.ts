import { once } from 'node:events';
import { connect } from 'node:net';
import { matchMaker, Protocol } from '@colyseus/core';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { LIMITS } from '#shared/protocol/limits';
import { clientMessageShapes } from '#shared/protocol/messages';
import { junkValue } from '#server/testing/junk';
import { beginPlay, pass, playTwo, TICK_MS } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();
const KINDS = [
  ['lobby', '/api/lobby', {}],
  ['queue', '/api/queue', { game: 'snake' }],
  ['game room', '/api/rooms', { game: 'snake' }],
];

/** A bare socket with a reservation, and the server's end of it. */
async function bareSocket(path, body, { joins = true } = {}) {
  const { reservation } = (await (await server().signIn()).post(path, body)).body;
  const { processId, roomId, sessionId } = reservation;
  const socket = new WebSocket(`${server().url}/${processId}/${roomId}?sessionId=${sessionId}`);
  const heard = [];
  socket.on('error', () => undefined).on('message', (frame) => heard.push(frame));
  await until(() => heard.length > 0, 'the greeting');
  const client = matchMaker.getLocalRoomById(roomId).clients.get(sessionId);
  if (joins) {
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    await until(() => !client._enqueuedMessages, 'the join');
  }
  return { socket, heard, client, far: client.ref };
}

/** Gives a function that lets time pass, and checks that the match played every tick of it. */
async function matchNextDoor() {
  const { adaSocket, boSocket } = await playTwo(server(), { settings: { pointsToWin: 50 } });
  return async (ms) => {
    await adaSocket.roundTrip();
    const { tick } = adaSocket.state;
    await pass(server(), ms, adaSocket, boSocket);
    expect(boSocket.state.tick).toBe(tick + ms / TICK_MS);
  };
}

describe.each(KINDS)('in a %s', (_, path, body) => {
  test('a flood of any frames is paused and answered sparingly, and a match plays on', async () => {
    const playOn = await matchNextDoor();
    const floods = [
      (socket) => socket.send(Uint8Array.of(Protocol.PING)),
      (socket) => socket.send(Uint8Array.of(Protocol.ROOM_DATA, 0xa1, 0x3f)),
      (socket) => socket.send(Uint8Array.of(Protocol.ROOM_REQUEST, 1, 0xa1, 0x3f)),
      (socket) => socket.pong(),
    ];
    for (const flood of floods) {
      const { socket, heard, far } = await bareSocket(path, body);
      for (let count = 0; count < 2 * LIMITS.frameBurst; count++) flood(socket);
      await until(() => far.isPaused, 'the pause');
      await playOn(10 * TICK_MS);
      expect(heard.length).toBeLessThan(LIMITS.frameBurst + 20);
      socket.terminate();
      far.terminate();
    }
  });

  test('a client that stops reading or never finishes joining is dropped, and a match plays on', async () => {
    const playOn = await matchNextDoor();
    const text = 'x'.repeat(16_000);
    for (const joins of [true, false]) {
      const { socket, client, far } = await bareSocket(path, body, { joins });
      socket.pause();
      let mostWaiting = 0;
      for (let count = 0; count < 5000 && far.readyState === WebSocket.OPEN; count++) {
        client.send('filler', text);
        const queued = (client._enqueuedMessages ?? []).reduce(
          (sum, { length }) => sum + length,
          0,
        );
        mostWaiting = Math.max(mostWaiting, far.bufferedAmount + queued);
      }
      expect(far.readyState).not.toBe(WebSocket.OPEN);
      expect(mostWaiting).toBeGreaterThan(LIMITS.backlogBytes);
      expect(mostWaiting).toBeLessThan(LIMITS.backlogBytes + 4 * text.length);
      await playOn(TICK_MS);
      socket.terminate();
    }
  });
});

test('a very large message, and what follows it, reaches a slow reader', async () => {
  const { socket, heard, client, far } = await bareSocket('/api/lobby');
  socket.pause();
  client.send('content', 'x'.repeat(16_000_000));
  expect(far.bufferedAmount).toBeGreaterThan(LIMITS.backlogBytes);
  client.send('after');
  socket.resume();
  await until(() => heard.at(-1).includes('after'), 'the next message');
  socket.terminate();
});

test('timers run between the frames of a flood, and one that keeps on is cut off', async () => {
  const { socket, far } = await bareSocket('/api/lobby');
  let inOneTurn = 0;
  let most = 0;
  far.on('message', () => {
    if (inOneTurn++ === 0) queueMicrotask(() => (inOneTurn = 0));
    most = Math.max(most, inOneTurn);
  });
  let seconds = 0;
  for (; far.readyState === WebSocket.OPEN; seconds++) {
    const frames = seconds === 0 ? LIMITS.frameBurst + 1 : LIMITS.framesPerSecond + 1;
    for (let count = 0; count < frames; count++) socket.send(Uint8Array.of(Protocol.PING));
    await until(() => far.isPaused, 'the pause');
    server().clock.advance(1000);
  }
  expect(most).toBeLessThanOrEqual(101);
  expect(seconds).toBeGreaterThan(30);
  expect(seconds).toBeLessThan(40);
});

test('a steady flood of inputs is struck three times before the socket is cut off', async () => {
  const { adaSocket } = await playTwo(server(), { settings: { pointsToWin: 50 } });
  const far = matchMaker
    .getLocalRoomById(adaSocket.room.roomId)
    .clients.get(adaSocket.room.sessionId).ref;
  for (let second = 0; second < 25 && far.readyState === WebSocket.OPEN; second++) {
    const frames = second === 0 ? LIMITS.frameBurst + 1 : LIMITS.framesPerSecond + 1;
    for (let count = 0; count < frames; count++) adaSocket.send('action', { input: { move: 0 } });
    await until(() => far.isPaused || far.readyState !== WebSocket.OPEN, 'the pause');
    await server().signIn();
    server().clock.advance(1000);
  }
  expect(await adaSocket.next('closed')).toMatchObject({ code: 'kicked' });
  expect(adaSocket.all('warning').length).toBeGreaterThanOrEqual(2);
});

test("10 s of a stalled player's inputs pass at once", async () => {
  const { adaSocket } = await playTwo(server());
  for (let count = 0; count < 10 * LIMITS.inputsPerSecond; count++)
    adaSocket.send('action', { input: { move: 0 } });
  await adaSocket.roundTrip();
  expect([adaSocket.closeCode, adaSocket.all('warning')]).toEqual([undefined, []]);
});

test('a player has 32 sockets, and is told so at the next', async () => {
  const player = await server().signIn();
  const sockets = [];
  while (sockets.length < 32) sockets.push(await player.enter('/api/lobby'));
  await expect(player.enter('/api/lobby')).rejects.toThrow('32 connections');
  await sockets[0].leave();
  await until(() => player.enter('/api/lobby').then(Boolean, () => false), 'a free place');
});

test('a handshake with a senseless address is turned away', async () => {
  for (const target of ['*', 'http://x:99999/', '//', '/a/constructor?sessionId=__proto__', '/%']) {
    const wire = connect(Number(new URL(server().url).port), '127.0.0.1');
    wire.write(
      `GET ${target} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    const [answer] = await once(wire, 'data');
    expect(String(answer)).toMatch(target.startsWith('/') ? /^HTTP\/1.1 101/ : /^HTTP\/1.1 400/);
    wire.destroy();
  }
});

describe('junk', () => {
  const RUNS = Number(process.env.JUNK_RUNS ?? 6) * 3;
  const TYPES = [
    ...Object.keys(clientMessageShapes),
    'confirm',
    'filter',
    '*',
    '__proto__',
    'constructor',
    7,
  ];
  /** What MessagePack can carry and JSON cannot. */
  const exotic = fc.constantFrom(
    NaN,
    2n ** 63n,
    new Date(NaN),
    new Map([[1, 2]]),
    Uint8Array.of(1),
    undefined,
  );
  const value = fc.oneof(junkValue, exotic);
  const codes = [Protocol.ROOM_DATA, Protocol.ROOM_REQUEST, Protocol.ROOM_DATA_BYTES];
  const frame = fc
    .tuple(fc.oneof(fc.constantFrom(...codes), fc.nat(255)), fc.uint8Array())
    .map(([code, rest]) => Uint8Array.of(code, ...rest));
  /** MessagePack for an array that holds itself, and for one nested 3,000 deep. */
  const KNOTS = ['d6690000000191d67000000001', `${'91'.repeat(3000)}00`];
  const text = (word) => Buffer.from([0xa0 + word.length, ...Buffer.from(word)]);

  function messagesOf(type) {
    const shape = Object.hasOwn(clientMessageShapes, type) ? clientMessageShapes[type] : z.any();
    const { properties = {} } = z.toJSONSchema(shape, { io: 'input', unrepresentable: 'any' });
    const fields = Object.keys(properties);
    const payload = fc.oneof(
      value,
      ...fields.map((name) => value.map((junk) => ({ [name]: junk }))),
    );
    const sends = fc
      .sample(payload, { seed: 1, numRuns: fields.length > 0 ? RUNS : 3 })
      .map((junk) => (socket) => socket.send(type, junk));
    const knotted = fields.flatMap((name) =>
      KNOTS.map((knot) => (socket) => {
        const head = [Buffer.of(Protocol.ROOM_DATA), text(type), Buffer.of(0x81), text(name)];
        socket.room.connection.send(Buffer.concat([...head, Buffer.from(knot, 'hex')]));
      }),
    );
    return [...sends, ...knotted];
  }

  /** Sends each in turn, and comes back as a new player whenever it is sent away. */
  async function pelt(enter) {
    const raw = fc
      .sample(frame, { seed: 1, numRuns: RUNS })
      .map((bytes) => (socket) => socket.room.connection.send(bytes));
    let socket = await enter();
    for (const send of [...raw, ...TYPES.flatMap(messagesOf)]) {
      if (socket.closeCode !== undefined || socket.all('result').length > 0) socket = await enter();
      send(socket);
      await pass(server(), 100, socket);
    }
    expect(socket.all('refused').map(({ code }) => code)).not.toContain('internal_error');
    if (socket.closeCode === undefined) await socket.leave();
  }

  test.each(KINDS)('of every type harms no %s, and a match plays on', async (_, path, body) => {
    const playOn = await matchNextDoor();
    await pelt(async () => (await server().signIn()).enter(path, body));
    await playOn(TICK_MS);
  });

  test('of every type harms no match of any game', async () => {
    for (const { id: game } of (await server().get('/api/games')).body.games) {
      await pelt(async () => {
        const { socket } = await (await server().signIn()).host({ game, maxPlayers: 2, bots: 1 });
        await beginPlay(server(), socket);
        return socket;
      });
    }
    expect({}.polluted).toBeUndefined();
  }, 120_000);
});
