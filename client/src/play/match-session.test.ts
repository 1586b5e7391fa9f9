import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { HeldActions } from '../input/held-actions.ts';
import { InputSender } from './input-sender.ts';
import { MatchSession } from './match-session.ts';
import { firstState } from './match-state.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const rules = { ticksPerSecond: 20, settings: z.object({ size: z.int().default(7) }) };
const t = (key) => key;
const seats = [
  { username: 'ada', bot: true, botLevel: 'hard', connected: true },
  { username: 'ada', bot: false, connected: true },
];

/** A session with a game that sends each action as its input. */
function open(username = 'ada') {
  let room = { phase: 'countdown', matchId: 'a', tick: 0, settings: '{}', seats, game: { x: 0 } };
  const rooms = new Set();
  const events = new Set();
  const retries = new Set();
  const sent = [];
  const heard = [];
  const listen = (set) => (listener) => (set.add(listener), () => set.delete(listener));
  const state = firstState(room, { rules, mode: 'online', username, t });
  const actions = new HeldActions();
  const connect = (bridge) => {
    bridge.onAction((action, pressed) => bridge.send([action, pressed]));
    bridge.onEvent((event) => heard.push([event.type, bridge.state.view]));
  };
  const session = new MatchSession({
    ...{ matchId: 'a', client: { rules, connect }, state, actions, stage: {}, t },
    feed: {
      roundTripMs: () => 0,
      onRoom: listen(rooms),
      onEvent: listen(events),
      onRetry: listen(retries),
    },
    sender: new InputSender(({ input }) => sent.push(input)),
  });
  const change = (changes) => {
    room = { ...room, ...changes };
    rooms.forEach((listener) => listener(room));
  };
  const emit = (event) => events.forEach((listener) => listener(event));
  const draw = (ms) => (jest.advanceTimersByTime(ms), session.nextFrame());
  const retry = (next) => retries.forEach((listener) => listener(next));
  draw(0);
  return { retry, session, state, actions, sent, heard, change, emit, draw, rooms, events };
}

test('the own seat is never a bot of the same name, and settings are parsed', () => {
  expect(open().state).toMatchObject({
    seat: 1,
    settings: { size: 7 },
    seats: [{ name: 'game.bot.hard' }, { name: 'ada' }],
  });
});

test('a key held through the countdown counts when play begins, and none counts after it', () => {
  const { actions, sent, change } = open();
  actions.press('KeyW', 'up');
  expect(sent).toEqual([]);
  change({ phase: 'playing' });
  change({ tick: 1 });
  change({ phase: 'finished' });
  actions.press('KeyS', 'down');
  expect(sent).toEqual([['up', true]]);
});

test('someone with no seat sends nothing', () => {
  const { actions, sent, change } = open('grace');
  change({ phase: 'playing' });
  actions.press('KeyW', 'up');
  expect(sent).toEqual([]);
});

test('the state and the events wait for the drawing', () => {
  const { state, heard, change, emit, draw } = open();
  emit({ type: 'ate', tick: 1 });
  change({ phase: 'playing', tick: 1, game: { x: 1 } });
  expect(draw(25).alpha).toBeCloseTo(0.5);
  expect([state.tick, heard]).toEqual([0, []]);
  draw(25);
  expect([state.tick, heard]).toEqual([1, [['ate', { x: 1 }]]]);
});

test('a seat that drops is shown, but leaving after the end changes nothing', () => {
  const { state, change } = open();
  change({ phase: 'playing', seats: [seats[0], { ...seats[1], connected: false }] });
  change({ phase: 'finished', seats: [] });
  expect(state.seats.map(({ connected }) => connected)).toEqual([true, false]);
});

test("the next match's views, events and keys never reach this one", () => {
  const { actions, sent, heard, change, emit, draw } = open();
  change({ phase: 'playing' });
  change({ matchId: 'b', game: { x: 9 } });
  emit({ type: 'ate', tick: 0 });
  actions.press('KeyW', 'up');
  expect([draw(100).current, heard, sent]).toEqual([{ x: 0 }, [], []]);
});

test('ending leaves no listener on the feed', () => {
  const { session, rooms, events } = open();
  session.end();
  expect(rooms.size + events.size).toBe(0);
});

test('after a drop the game hears the keys that have changed, and no tap from meanwhile', () => {
  const { actions, sent, change, retry } = open();
  change({ phase: 'playing' });
  actions.press('KeyW', 'up');
  retry({ attempt: 1 });
  actions.release('KeyW');
  actions.press('KeyA', 'left');
  actions.release('KeyA');
  actions.press('KeyS', 'down');
  retry(undefined);
  expect(sent).toEqual([
    ['up', true],
    ['up', false],
    ['down', true],
  ]);
});
