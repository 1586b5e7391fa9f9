import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { parseReplay } from '#shared/replay/parse-replay';
import { replayChecksum } from '#shared/replay/replay-checksum';
import pong from '../../../games/pong/server/match-handler.ts';
import { setSteadyInterval } from './steady-interval.ts';
import { OfflineMatch } from './offline-match.ts';
import { PracticeFeed } from './practice-feed.ts';

const TICK_MS = 1000 / pong.rules.ticksPerSecond;
const pass = (ms) => jest.advanceTimersByTime(ms);

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function practise(game = pong) {
  const setup = { level: 'hard' as const, bots: 1, settings: { pointsToWin: 3 } };
  const [rooms, ends] = [[], []];
  const feed = new PracticeFeed(new OfflineMatch(game, setup, 'Ada'), (end) => ends.push(end));
  feed.onRoom((room) => rooms.push(room));
  return { feed, rooms, ends, now: () => rooms.at(-1) };
}

test('play begins after a countdown of three', () => {
  const { rooms, now } = practise();
  pass(3000);
  expect(rooms.map(({ countdown }) => countdown)).toEqual([3, 2, 1, 0]);
  expect(now()).toMatchObject({ phase: 'playing', tick: 0 });
});

test('an input counts at the tick of its stamp, and is acknowledged then', () => {
  const { feed, now } = practise();
  pass(3000);
  feed.send({ input: { move: 1 }, seq: 7, tick: 3 });
  pass(2 * TICK_MS);
  expect([now().seats[0].ack, now().game.paddles[0].move]).toEqual([0, 0]);
  pass(TICK_MS);
  expect([now().seats[0].ack, now().game.paddles[0].move]).toEqual([7, 1]);
});

test('no tick passes in a pause, or in the countdown after it', () => {
  const { feed, now } = practise();
  pass(3000 + 4 * TICK_MS);
  feed.pause();
  pass(60_000);
  expect(now()).toMatchObject({ phase: 'paused', tick: 4 });
  feed.resume();
  pass(3000 + TICK_MS);
  expect(now()).toMatchObject({ phase: 'playing', tick: 5 });
  feed.close();
  expect(jest.getTimerCount()).toBe(0);
});

test('a match ends once, with a replay that parses', () => {
  const { ends, now } = practise();
  jest.runAllTimers();
  expect([now().phase, ends.length]).toEqual(['finished', 1]);
  const { replay } = ends[0];
  const parsing = parseReplay(JSON.parse(JSON.stringify(replay)), {
    rules: pong.rules,
    metadata: { maxPlayers: 2 },
  });
  let step = parsing.next();
  while (!step.done) step = parsing.next();
  expect(replayChecksum(step.value)).toBe(replay.checksum);
  expect(replay.result.players.map(({ bot }) => bot)).toEqual([null, 'hard']);
});

test("a fault in the game's code ends the match", () => {
  const error = new Error('broken');
  const act = () => {
    throw error;
  };
  const { ends } = practise({ ...pong, createBot: () => ({ act }) });
  jest.runAllTimers();
  expect(ends).toEqual([{ kind: 'failed', error }]);
});

test('a beat that is no whole number of milliseconds does not drift', () => {
  const listener = jest.fn();
  const stop = setSteadyInterval(1000 / 60, listener);
  pass(60_005);
  stop();
  expect(listener).toHaveBeenCalledTimes(3600);
});
