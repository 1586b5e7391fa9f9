import { expect, test } from '@jest/globals';
import { ManualClock } from '../testing/manual-clock.ts';
import { Ticker } from './ticker.ts';

function counting() {
  const clock = new ManualClock();
  const counter = { clock, ticks: 0 };
  const stop = new Ticker(clock).every(50, () => counter.ticks++);
  return Object.assign(counter, { stop });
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

test('listeners are spread evenly over the period', () => {
  const clock = new ManualClock();
  const ticker = new Ticker(clock);
  const heardAt = new Map();
  for (let room = 0; room < 30; room++) {
    ticker.every(50, () => heardAt.set(clock.now(), (heardAt.get(clock.now()) ?? 0) + 1));
  }
  clock.advance(50);
  expect([...heardAt.values()]).toEqual(Array(10).fill(3));
});
