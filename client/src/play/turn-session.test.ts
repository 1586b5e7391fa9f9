import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { Listeners } from '../net/listeners.ts';
import { InputSender } from './input-sender.ts';
import { firstState } from './match-state.ts';
import { TurnSession } from './turn-session.ts';

const rules = { settings: z.object({}) };
const seats = ['bo', 'ada'].map((username) => ({ username, bot: false, connected: true }));

function open(mode = 'online') {
  let room = {
    phase: 'playing',
    matchId: 'a',
    tick: 0,
    settings: '{}',
    seats,
    game: { pile: 1 },
    secrets: { 1: { hand: [7] } },
  };
  const [rooms, events, refusals, retries] = Array.from({ length: 4 }, () => new Listeners());
  const state = firstState(room, { rules, mode, username: 'ada', t: (key) => key });
  const sent = [];
  const heard = [];
  const session = new TurnSession({
    matchId: 'a',
    state,
    sender: new InputSender(({ input }) => sent.push(input)),
    feed: {
      onRoom: (listener) => rooms.add(listener, room),
      onEvent: (listener) => events.add(listener),
      onRefusal: (listener) => refusals.add(listener),
      onRetry: (listener) => retries.add(listener),
    },
  });
  session.events.add(({ type }) => heard.push([type, state.view]));
  session.refusals.add(({ code }) => heard.push(code));
  const change = (changes) => rooms.emit((room = structuredClone({ ...room, ...changes })));
  return { session, state, sent, heard, change, events, refusals, retries };
}

test('an event is told with the views that it led to', () => {
  const { state, heard, change, events } = open();
  events.emit({ type: 'drew', tick: 100 });
  expect(heard).toEqual([]);
  change({ tick: 100, game: { pile: 0 }, secrets: { 1: { hand: [7, 8] } } });
  expect(heard).toEqual([['drew', { pile: 0 }]]);
  expect(state.private).toEqual({ hand: [7, 8] });
});

test('an injection is told to the platform, and only what it did to the game', () => {
  const { session, heard, change, events } = open();
  const injected = [];
  session.injections.add((name) => injected.push(name));
  events.emit({ type: 'injected', name: 'extraDraw', tick: 0 });
  events.emit({ type: 'drew', tick: 0 });
  change({ game: { pile: 0 } });
  expect(injected).toEqual(['extraDraw']);
  expect(heard).toEqual([['drew', { pile: 0 }]]);
});

test('the clock moves the timers and leaves the views as they are', () => {
  const { state, change } = open();
  const { view, private: own } = state;
  change({ tick: 1500, deadlines: [0, 90_000] });
  expect(state.secondsLeft).toEqual([undefined, 89]);
  expect(state.view).toBe(view);
  expect(state.private).toBe(own);
  change({ phase: 'finished' });
  expect(state.secondsLeft).toEqual([undefined, undefined]);
});

test('an input is refused while the connection is down, and chat has its own refusals', () => {
  const { session, sent, heard, refusals, retries } = open();
  refusals.emit({ code: 'chat_off' });
  refusals.emit({ code: 'not_your_turn' });
  retries.emit({ attempt: 1 });
  session.send('lost');
  retries.emit(undefined);
  session.send('kept');
  expect(sent).toEqual(['kept']);
  expect(heard).toEqual(['not_your_turn', 'connection_lost']);
});

test('a spectator has no private view and sends nothing', () => {
  const { session, state, sent } = open('spectating');
  session.send('move');
  expect([state.private, sent]).toEqual([undefined, []]);
});

test('the next match does not show in this one', () => {
  const { state, heard, change, events } = open();
  events.emit({ type: 'dealt', tick: 0 });
  change({ matchId: 'b', game: { pile: 9 } });
  expect([state.view, heard]).toEqual([{ pile: 1 }, []]);
});
