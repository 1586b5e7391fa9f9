import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { Failure } from './failure.ts';
import { FakeSocket } from './testing/fake-socket.ts';
import { findQuickMatch, orRunningMatch } from './find-match.ts';

const place = { name: 'queue' };
const seat = { name: 'snake' };
const sockets = [];

function openFakeSocket() {
  sockets.push(new FakeSocket(settle));
  return Promise.resolve(sockets.at(-1));
}

const server = {
  open: openFakeSocket,
  api: {
    queue: () => Promise.resolve(place),
    rejoin: () => Promise.resolve(seat),
    createRoom: jest.fn(() => Promise.resolve(seat)),
  },
};

afterEach(() => sockets.splice(0));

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

test('a match that is called off before its countdown says why', async () => {
  const { outcome } = await queueUp();
  await sockets[0].hear('seat', seat);
  await sockets[1].hear('aborted', refusal('match_failed'));
  expect((await outcome).refusal.code).toBe('match_failed');
});

test('a player who is already playing returns to that match', async () => {
  const { outcome } = await begin((signal) =>
    orRunningMatch(server, signal, Promise.reject(new Failure(refusal('already_playing')))),
  );
  await sockets[0].hear('state', { phase: 'playing', code: 'ABC234' });
  expect((await outcome).code).toBe('ABC234');
});
