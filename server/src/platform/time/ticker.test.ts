import { expect, test } from '@jest/globals';
import { Metrics } from '../telemetry/metrics.ts';
import { ManualClock } from '#server/testing/manual-clock';
import { Ticker } from './ticker.ts';

function ticking() {
  const clock = new ManualClock();
  const metrics = new Metrics(clock);
  return { clock, metrics, ticker: new Ticker(clock, metrics) };
}

function counting() {
  const { clock, ticker } = ticking();
  const counter = { clock, ticks: 0 };
  return Object.assign(counter, { stop: ticker.every(50, () => counter.ticks++) });
}

test('late timers do not make the ticks drift', () => {
  const counter = counting();
  for (let round = 0; round < 100; round++) {
    counter.clock.stall(70);
    counter.clock.advance(30);
  }
  expect(counter.ticks).toBe(200);
});

test('a long stall is given up rather than fast-forwarded', () => {
  const counter = counting();
  counter.clock.stall(60_000);
  counter.clock.advance(1000);
  expect(counter.ticks).toBe(21);
});

test('a stopped listener hears no more', () => {
  const counter = counting();
  counter.clock.advance(100);
  counter.stop();
  counter.clock.advance(100);
  expect(counter.ticks).toBe(2);
});

test.each([
  [50, [35, 15], [40]],
  [175, Array(5).fill(35), Array(4).fill(10)],
  [250, Array(5).fill([35, 15]).flat(), Array(9).fill(5)],
  [400, Array(10).fill(40), Array(9).fill(5)],
])('%i listeners fill few beats, which are spread over the period', (count, sizes, gaps) => {
  const { clock, ticker } = ticking();
  clock.advance(49 - (clock.now() % 50));
  const heardAt = new Map();
  for (let room = 0; room < count; room++) {
    ticker.every(50, () => heardAt.set(clock.now(), (heardAt.get(clock.now()) ?? 0) + 1));
  }
  clock.advance(50);
  const times = [...heardAt.keys()];
  expect([...heardAt.values()]).toEqual(sizes);
  expect(times.slice(1).map((time, index) => time - times[index])).toEqual(gaps);
});

test('a process is overloaded while its many ticks keep running late, and not by one stall', () => {
  const { clock, ticker } = ticking();
  let costMs = 0;
  for (let room = 0; room < 35; room++) ticker.every(50, () => clock.stall(costMs));
  const overloadedWithin = (seconds) =>
    Array.from({ length: seconds * 10 }, () => {
      clock.advance(100);
      return ticker.isOverloaded;
    });
  overloadedWithin(3);
  clock.stall(450);
  expect(overloadedWithin(6)).not.toContain(true);
  costMs = 1.2;
  expect(overloadedWithin(7).at(-1)).toBe(true);
  costMs = 0;
  expect(overloadedWithin(5).at(-1)).toBe(false);
});

test('each tick is timed, and waiting for the one before it counts as lateness', () => {
  const { clock, metrics, ticker } = ticking();
  for (const ms of [3, 1]) {
    const stop = ticker.every(5, () => {
      clock.stall(ms);
      stop();
    });
  }
  clock.stall(5 - (clock.now() % 5) + 10);
  clock.advance(0);
  expect(metrics.figures()).toMatchObject({ ticks_processed: 2, avg_tick_duration_ms: 2 });
  expect(metrics.tickLateness.sumMs).toBe(10 + 13);
});
