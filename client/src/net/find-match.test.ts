import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { Failure } from './failure.ts';
import { findQuickMatch, orRunningMatch, rejoinMatch, startBotMatch } from './find-match.ts';

const place = { name: 'queue' };
const seat = { name: 'snake' };
const sockets = [];

function openFakeSocket() {
  const emitter = new EventEmitter();
  const socket = {
    sent: [],
    left: false,
    on: (type, listener) => emitter.on(type, listener),
    onState: (listener) => emitter.on('state', listener),
    onClose: (listener) => emitter.on('close', listener),
    send: (...message) => socket.sent.push(message),
    ping: (listener) => listener(42),
    leave: () => (socket.left = true),
    async hear(type, payload) {
      emitter.emit(type, payload);
      await settle();
    },
  };
  sockets.push(socket);
  return Promise.resolve(socket);
}

const server = {
  open: openFakeSocket,
  api: {
    queue: () => Promise.resolve(place),
    rejoin: () => Promise.resolve(seat),
    createRoom: jest.fn(() => Promise.resolve(seat)),
  },
};

afterEach(() => Promise.all(sockets.splice(0).map((socket) => socket.hear('close'))));

async function begin(search) {
  const cancel = new AbortController();
  const outcome = search(cancel.signal).catch((error) => error);
  await settle();
  return { cancel, outcome };
}

async function queueUp() {
  const news = [];
  const report = ({ kind }) => news.push(kind);
  return { news, ...(await begin((signal) => findQuickMatch(server, 'snake', signal, report))) };
}

async function playing() {
  const { outcome } = await begin((signal) => rejoinMatch(server, signal));
  await sockets[0].hear('state', { phase: 'playing', code: 'ABC234' });
  return { room: await outcome, socket: sockets[0] };
}

test('quick match takes its seat, confirms, and hands the room over at the countdown', async () => {
  const { news, outcome, cancel } = await queueUp();
  await sockets[0].hear('clients', 1);
  await sockets[0].hear('offerBot');
  await sockets[0].hear('seat', seat);
  expect(sockets[0].sent).toEqual([['confirm']]);
  await sockets[1].hear('state', { phase: 'countdown', code: 'ABC234' });
  expect(await outcome).toMatchObject({ gameId: 'snake', code: 'ABC234' });
  expect(news).toEqual(['queued', 'waiting', 'offerBot', 'paired']);
  cancel.abort();
  await settle();
  expect(sockets[1].left).toBe(false);
});

test('after a no-show the search goes on from the queue', async () => {
  const { news, outcome } = await queueUp();
  await sockets[0].hear('seat', seat);
  await sockets[1].hear('state', { phase: 'waiting' });
  await sockets[1].hear('requeue', { reservation: place });
  await sockets[2].hear('seat', seat);
  await sockets[3].hear('state', { phase: 'countdown', code: 'SECOND' });
  expect((await outcome).code).toBe('SECOND');
  expect(news).toContain('requeued');
  expect(sockets.map(({ left }) => left)).toEqual([true, true, true, false]);
});

test.each([false, true])('cancelling gives up every place (paired: %s)', async (paired) => {
  const { cancel, outcome } = await queueUp();
  if (paired) await sockets[0].hear('seat', seat);
  cancel.abort();
  expect((await outcome).message).toContain('cancelled');
  expect(sockets.every(({ left }) => left)).toBe(true);
});

test.each([
  ['close', undefined, 'connection_lost'],
  ['closed', refusal('seat_moved'), 'seat_moved'],
])('a queue that ends with %s says why', async (type, payload, code) => {
  const { outcome } = await queueUp();
  await sockets[0].hear(type, payload);
  expect((await outcome).refusal.code).toBe(code);
});

test('a bot match is a private room for two, and is ready at once', async () => {
  const { outcome } = await begin((signal) => startBotMatch(server, 'snake', 'hard', signal));
  expect(server.api.createRoom).toHaveBeenCalledWith({
    game: 'snake',
    private: true,
    maxPlayers: 2,
    bots: 1,
    botLevel: 'hard',
  });
  expect(sockets[0].sent).toEqual([['ready', true]]);
  await sockets[0].hear('aborted', refusal('match_failed'));
  expect((await outcome).refusal.code).toBe('match_failed');
});

test('a player who is already playing returns to that match', async () => {
  const { outcome } = await begin((signal) =>
    orRunningMatch(server, signal, Promise.reject(new Failure(refusal('already_playing')))),
  );
  await sockets[0].hear('state', { phase: 'playing', code: 'ABC234' });
  expect((await outcome).code).toBe('ABC234');
});

test('a room feeds the game screen its state, events and ping, and sends its inputs', async () => {
  const { room, socket } = await playing();
  const heard = [];
  const stop = room.onRoom(({ phase }) => heard.push(phase));
  room.onEvent(({ type }) => heard.push(type));
  await socket.hear('event', { type: 'ate' });
  stop();
  await socket.hear('state', { phase: 'finished' });
  room.send({ input: 1 });
  room.resign();
  expect(heard).toEqual(['playing', 'ate']);
  expect(room.roundTripMs()).toBe(42);
  expect(socket.sent).toEqual([['action', { input: 1 }], ['resign']]);
});

test('a result outlasts the closing of its room, for a late listener too', async () => {
  const { room, socket } = await playing();
  await socket.hear('result', { id: 'm' });
  await socket.hear('close');
  const listener = jest.fn();
  room.onEnding(listener);
  expect(listener.mock.calls).toEqual([[{ kind: 'result', result: { id: 'm' } }]]);
});

test('leaving is not a lost connection', async () => {
  const { room, socket } = await playing();
  const listener = jest.fn();
  room.onEnding(listener);
  room.leave();
  await socket.hear('close');
  expect(listener).not.toHaveBeenCalled();
});
