import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { Failure } from './failure.ts';
import { FakeSocket } from './testing/fake-socket.ts';
import { findQuickMatch, orRunningMatch } from './find-match.ts';

const settle = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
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
    rejoin: jest.fn(() => Promise.resolve({ code: 'ABC234', reservation: seat })),
    call: () => Promise.reject(new Failure(refusal('room_not_found'))),
    createRoom: jest.fn(() => Promise.resolve(seat)),
  },
};

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  sockets.splice(0);
  jest.useRealTimers();
});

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

test('a queue that sends the player away says why', async () => {
  const { outcome } = await queueUp();
  await sockets[0].hear('closed', refusal('seat_moved'));
  expect((await outcome).refusal.code).toBe('seat_moved');
});

test.each([
  ['close', undefined],
  ['closed', refusal('room_unavailable')],
  ['closed', refusal('server_stopping')],
])('a queue that is lost with %s %j is joined again', async (type, payload) => {
  const { news } = await queueUp();
  await sockets[0].hear(type, payload);
  await settle(1000);
  expect([news, sockets.length]).toEqual([['queued', 'cutOff', 'queued'], 2]);
});

test('a room that is lost before its countdown leads back to the queue', async () => {
  const { news } = await queueUp();
  await sockets[0].hear('seat', seat);
  await sockets[1].hear('state', { phase: 'waiting', code: 'ABC234' });
  server.api.rejoin.mockRejectedValueOnce(new Failure(refusal('no_seat')));
  await sockets[1].hear('close');
  await settle(2000);
  expect(news).toEqual(['queued', 'paired', 'cutOff', 'queued']);
});

test('a search that is cancelled during an outage stays cancelled', async () => {
  const { cancel, outcome } = await queueUp();
  await sockets[0].hear('close');
  cancel.abort();
  await settle(60_000);
  expect([(await outcome).name, sockets.length]).toEqual(['AbortError', 1]);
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
