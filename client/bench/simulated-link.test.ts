import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { HeldActions } from '#client/input/held-actions';
import { InputSender } from '#client/play/input-sender';
import { MatchSession } from '#client/play/match-session';
import { firstState } from '#client/play/match-state';
import { InputQueue } from '#shared/kit/input-queue';
import { setUpBotMatch } from '#shared/kit/bot-seats';
import { checksum } from '#shared/kit/checksum';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { createBot } from '../../games/pong/server/bot/index.ts';
import { realMovesIn } from './real-moves.ts';
import { pongClient, snakeClient } from './headless-clients.ts';
import { pongPlayer, SNAKE_SETTINGS, snakePlayer } from './scripted-players.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const GAMES = {
  snake: {
    client: snakeClient,
    options: { levels: [undefined], settings: SNAKE_SETTINGS },
    player: snakePlayer,
  },
  pong: {
    client: pongClient,
    options: { levels: [undefined, 'hard'], settings: { pointsToWin: 99 } },
    player: pongPlayer,
  },
};

/** A real match and a real session, with a link between them that the test may change. */
function play(game, roundTripMs, { predicts = true } = {}) {
  const { client, options, player } = GAMES[game];
  const rules = predicts ? client.rules : { ...client.rules, predict: undefined };
  const { match, bots } = setUpBotMatch({ rules, createBot }, { ...options, seed: 1 });
  const random = new SeededRandom(seedFrom(roundTripMs));
  const link = { roundTripMs, stalledUntil: 0, corrupt: false, leadsMs: [], resyncs: 0 };
  const oneWay = () => link.roundTripMs / 2 + (random.next() - 0.5) * 30;
  const pipe = (last = 0) => {
    return (deliver) => {
      last = Math.max(last, link.stalledUntil, Math.round(performance.now() + oneWay()));
      setTimeout(deliver, last - performance.now());
    };
  };
  const [up, down] = [pipe(), pipe()];
  const queue = new InputQueue(match.pace);
  let [ack, hear] = [0];
  const roomNow = () => ({
    ...{ phase: 'playing', matchId: 'a', tick: match.tick, game: match.view() },
    ...{ checksumTick: match.tick, checksum: checksum(match.view()) + Number(link.corrupt) },
    settings: JSON.stringify(match.config.settings),
    seats: [{ username: 'ada', ack }],
  });
  const publish = (room) => down(() => hear(room));
  const startMs = performance.now();
  publish(roomNow());
  setInterval(() => {
    bots.act();
    for (const action of queue.takeDue(match.tick + 1)) {
      match.submit(0, action.input);
      ack = action.seq;
    }
    match.step();
    publish(roomNow());
  }, 50);

  const actions = new HeldActions();
  const session = new MatchSession({
    ...{ matchId: 'a', client: { ...client, rules }, actions, stage: {}, t: String },
    state: firstState(roomNow(), { rules, mode: 'online', username: 'ada', t: String }),
    feed: {
      onRoom: (listener) => void (hear = listener),
      onEvent() {},
      roundTripMs: () => oneWay() + oneWay(),
      resync: () => link.resyncs++,
    },
    sender: new InputSender((action) =>
      up(() => {
        link.leadsMs.push(startMs + action.tick * 50 - performance.now());
        queue.add({ ...action, seat: 0 }, match.tick + 1);
      }),
    ),
  });
  const seen = { keys: [], moves: [], corrections: [] };
  const see = player(seen, {
    key: (type, code) =>
      type === 'keyup' ? actions.release(code) : actions.press(code, code.slice(5).toLowerCase()),
    chance: () => random.next(),
  });
  const run = (seconds) => {
    for (let ms = 0; ms < seconds * 1000; ms += 16) {
      jest.advanceTimersByTime(16);
      see(session.nextFrame());
    }
  };
  const uncounted = () => {
    jest.advanceTimersByTime(1000);
    const real = realMovesIn(match.record());
    return seen.moves.filter((move) => !real.includes(move));
  };
  return { link, seen, run, uncounted, session, actions };
}

test.each([0, 150, 300])(
  'at %i ms every turn shows at once, on the cell where it was seen',
  (ms) => {
    const { seen, run, uncounted } = play('snake', ms);
    run(20);
    expect(seen.moves.length).toBeGreaterThan(40);
    expect([uncounted(), seen.corrections, seen.keys.includes(false)]).toEqual([[], [], false]);
  },
);

test('without prediction the same measures fail', () => {
  const { seen, run, uncounted } = play('snake', 150, { predicts: false });
  run(5);
  expect([uncounted(), seen.keys.includes(true)]).toEqual([seen.moves, false]);
});

test('at 150 ms a paddle answers at once, and every hit that was seen counts', () => {
  const { seen, run, uncounted } = play('pong', 150);
  run(90);
  expect(seen.moves.length).toBeGreaterThan(8);
  expect([uncounted(), seen.corrections]).toEqual([[], []]);
  expect(seen.keys.filter(Boolean).length / seen.keys.length).toBeGreaterThanOrEqual(0.99);
});

test.each([
  ['latency falls', 600, (link) => (link.roundTripMs = 30)],
  ['latency rises', 30, (link) => (link.roundTripMs = 400)],
  ['the link stalls', 150, (link) => (link.stalledUntil = performance.now() + 2000)],
])('after %s, stamps are soon in time again and within 200 ms', (_, ms, change) => {
  const { link, run } = play('snake', ms);
  run(3);
  change(link);
  run(3);
  link.leadsMs.length = 0;
  run(3);
  expect(link.leadsMs.length).toBeGreaterThan(4);
  expect(link.leadsMs.filter((lead) => !(lead > 0 && lead <= 200))).toEqual([]);
});

test('a key shows before the first tick is heard', () => {
  const { session, actions } = play('snake', 300);
  jest.advanceTimersByTime(170);
  actions.press('KeyW', 'up');
  const { previous, current } = session.nextFrame().predicted;
  const [before, after] = [previous, current].map(({ snakes }) => snakes[0]);
  expect(after.nextTurn === 0 || after.cells.at(-1) === before.cells.at(-1) - 30).toBe(true);
});

test('a checksum that disagrees asks for the full state, at most once a second', () => {
  const { link, run } = play('snake', 80);
  run(2);
  expect(link.resyncs).toBe(0);
  link.corrupt = true;
  run(2);
  expect(link.resyncs).toBe(2);
});
