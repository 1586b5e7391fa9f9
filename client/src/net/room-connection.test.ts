import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { clientRefusal, Failure } from './failure.ts';
import { joinRoom } from './enter-room.ts';
import { FakeSocket } from './testing/fake-socket.ts';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const reservation = { name: 'snake', roomId: 'r' };
const playing = { phase: 'playing', code: 'ACD347', matchId: 'm' };
const finished = { ...playing, phase: 'finished' };
const refuse = (code) => () => Promise.reject(new Failure(refusal(code)));
const unreachable = () => Promise.reject(new Failure(clientRefusal('unreachable')));

/** A connection in a running match. `tries` lists the later calls, each with its second. */
async function join(role = 'player') {
  const sockets = [];
  const tries = [];
  const answers = {
    rejoin: () => Promise.resolve({ code: 'ACD347', reservation }),
    byCode: () => Promise.resolve({ reservation }),
  };
  const asked = (way) => () => (tries.push([way, Date.now() / 1000]), answers[way]());
  const server = {
    open: async () => (sockets.push(new FakeSocket(pass)), sockets.at(-1)),
    api: { rejoin: asked('rejoin'), call: asked('byCode'), matchResult: async (id) => ({ id }) },
  };
  const joining = joinRoom(server, 'acd347', role, new AbortController().signal);
  await pass();
  await sockets[0].hear('state', playing);
  tries.length = 0;
  const room = await joining;
  const heard = [];
  room.onOutcome(({ result }) => heard.push(`result ${result.id}`));
  room.onEnding((ending) => heard.push(ending.refusal.code));
  return { room, server, sockets, answers, tries, heard };
}

test('a room feeds the game screen its state, events and ping, and sends its inputs', async () => {
  const { room, sockets } = await join();
  const heard = [];
  const stop = room.onRoom(({ phase }) => heard.push(phase));
  room.onEvent(({ type }) => heard.push(type));
  await sockets[0].hear('event', { type: 'ate' });
  stop();
  await sockets[0].hear('state', finished);
  room.send({ input: 1 });
  room.resign();
  expect(heard).toEqual(['playing', 'ate']);
  expect(room.roundTripMs()).toBe(42);
  expect(sockets[0].sent).toEqual([
    ['action', { input: 1 }],
    ['resign', undefined],
  ]);
});

test('a spectator tries by code after 1, 2, 4 … 32 s', async () => {
  const { room, sockets, answers, tries } = await join('spectator');
  answers.byCode = unreachable;
  await sockets[0].hear('close');
  await pass(95_000);
  expect(room.mode).toBe('spectating');
  expect(tries).toEqual([1, 3, 7, 15, 31, 63, 95].map((second) => ['byCode', second]));
});

test.each([
  ['fail', unreachable],
  ['hang', () => new Promise(() => undefined)],
])('a seated player tries every 4 s while requests %s', async (_, answer) => {
  const { sockets, answers, tries } = await join();
  answers.rejoin = answer;
  await sockets[0].hear('close');
  await pass(60_000);
  expect(tries.slice(0, 4)).toEqual([1, 3, 7, 11].map((second) => ['rejoin', second]));
  expect(tries).toHaveLength(16);
});

test('the same feed carries on after a drop, without the inputs of meanwhile', async () => {
  const { room, sockets, tries } = await join();
  const heard = [];
  room.onRetry((retry) => heard.push(retry ? 'away' : 'back'));
  room.onRoom(({ tick }) => heard.push(tick));
  await sockets[0].hear('close');
  room.send({ input: 'stale' });
  await pass(1000);
  await sockets[1].hear('state', { ...playing, tick: 20 });
  room.send({ input: 'fresh' });
  await pass(60_000);
  expect(heard.slice(-3)).toEqual(['away', 20, 'back']);
  expect(sockets.flatMap(({ sent }) => sent)).toEqual([['action', { input: 'fresh' }]]);
  expect(tries).toHaveLength(1);
});

test.each([
  ['player', 'rejoin'],
  ['spectator', 'byCode'],
])('a %s outlasts every outage, and finds the rebuilt room by its code', async (role, way) => {
  const { room, sockets, answers, tries, heard } = await join(role);
  const outages = [
    'room_unavailable',
    'database_unavailable',
    'redis_unavailable',
    'server_stopping',
  ];
  const rebuilt = { code: 'ACD347', reservation: { ...reservation, roomId: 'rebuilt' } };
  answers[way] = async () => (outages.length > 0 ? refuse(outages.pop())() : rebuilt);
  const states = [];
  room.onRoom(({ phase }) => states.push([room.roomId, phase]));
  await sockets[0].hear('close');
  await pass(31_000);
  await sockets[1].hear('state', { ...playing, phase: 'paused' });
  expect(states).toEqual([
    ['r', 'playing'],
    ['rebuilt', 'paused'],
  ]);
  expect([tries.length, heard, sockets[0].left]).toEqual([5, [], false]);
});

test('a match whose result was never stored may run again, and end anew', async () => {
  const { room, sockets, tries, heard } = await join();
  await sockets[0].hear('state', finished);
  await sockets[0].hear('result', { id: 'm', pending: true });
  await sockets[0].hear('close');
  await pass(1000);
  await sockets[1].hear('state', { ...playing, phase: 'paused' });
  const late = jest.fn();
  room.onOutcome(late);
  expect([tries, late.mock.calls]).toEqual([[['rejoin', 1]], []]);
  await sockets[1].hear('result', { id: 'm' });
  expect(heard).toEqual(['result m', 'result m']);
});

test('a result that was missed is asked for until the database is back', async () => {
  const { server, sockets, heard } = await join();
  server.api.matchResult = refuse('database_unavailable');
  await sockets[0].hear('close');
  await pass(1000);
  await sockets[1].hear('state', finished);
  server.api.matchResult = async (id) => ({ id });
  await pass(1000);
  expect(heard).toEqual(['result m']);
});

test('a match that ended meanwhile is found by code, and its result is fetched', async () => {
  const { sockets, answers, heard } = await join();
  answers.rejoin = refuse('no_seat');
  await sockets[0].hear('close');
  await pass(1000);
  await sockets[1].hear('state', finished);
  expect(heard).toEqual(['result m']);
});

test('a result outlasts its room, for a late listener too', async () => {
  const { room, sockets, answers, heard } = await join();
  Object.assign(answers, { rejoin: refuse('no_seat'), byCode: refuse('room_not_found') });
  await sockets[0].hear('close');
  await pass(1000);
  expect(heard).toEqual(['result m', 'room_not_found']);
  expect(jest.getTimerCount()).toBe(0);
  const late = jest.fn();
  room.onOutcome(late);
  expect(late.mock.calls).toEqual([[{ kind: 'result', result: { id: 'm' } }]]);
});

test.each([playing, finished])(
  'a seat taken elsewhere after a drop while $phase is left to the tab that has it',
  async (state) => {
    const { sockets, answers, heard } = await join();
    await sockets[0].hear('state', state);
    if (state === finished) await sockets[0].hear('result', { id: 'm' });
    answers.rejoin = async () => ({ code: 'OTHER2', reservation });
    await sockets[0].hear('close');
    await pass(1000);
    expect([sockets.length, heard.at(-1)]).toEqual([1, 'seat_moved']);
  },
);

test.each([
  ['seat_moved', 0, ['seat_moved']],
  ['room_removed', 0, ['room_removed']],
  ['server_stopping', 1, []],
  ['room_unavailable', 1, []],
])('being closed for %s leads to %d tries', async (code, count, endings) => {
  const { sockets, tries, heard } = await join();
  await sockets[0].hear('closed', refusal(code));
  await sockets[0].hear('close');
  await pass(60_000);
  expect([tries.length, heard]).toEqual([count, endings]);
});

test.each(['before', 'after'])('leaving %s the close ends all tries', async (when) => {
  const { room, sockets, tries, heard } = await join();
  if (when === 'before') room.leave();
  await sockets[0].hear('close');
  if (when === 'after') room.leave();
  await pass(60_000);
  expect([tries, heard]).toEqual([[], []]);
});

test('a loadout that the rate limit may have dropped is sent again, once', async () => {
  const { room, sockets } = await join();
  await sockets[0].hear('state', finished);
  room.bring('rope');
  room.bring('lamp');
  await sockets[0].hear('refused', refusal('too_fast'));
  await sockets[0].hear('refused', refusal('too_fast'));
  await pass(1000);
  expect(sockets[0].sent.map(([, { loadout }]) => loadout)).toEqual(['rope', 'lamp', 'lamp']);
});
