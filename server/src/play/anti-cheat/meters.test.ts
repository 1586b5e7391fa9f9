import { expect, test } from '@jest/globals';
import { DriftMeter, FloodMeter, UsedNumbers } from './meters.ts';

const spaced = (count, everyMs, from = 0) =>
  Array.from({ length: count }, (_, index) => from + index * everyMs);
const stalled = (ms) => [...spaced(40, 0), ...spaced(1200, 50)].map((at) => Math.max(at, ms));

test.each([
  ['30 a second for ever', spaced(3000, 33.4), -1],
  ['601 spread over 20 s, after a rest', spaced(601, 33, 60_000), 600],
  ['601 at once, after a rest', spaced(601, 0, 60_000), 600],
  ['the full rate, with a 10 s stall', stalled(10_000), -1],
  ['the full rate, with a 20 s stall', stalled(20_000), -1],
])('the first input that floods, of %s', (_, arrivals, first) => {
  const meter = new FloodMeter(0);
  expect(arrivals.findIndex((at) => meter.overflows(at))).toBe(first);
});

test.each([
  ['keep coming', 500, 1, true],
  ['come seconds apart', 3000, 1, false],
  ['come while the server runs at half speed', 500, 0.5, false],
])('early stamps that %s', (_, everyMs, speed, drifts) => {
  const meter = new DriftMeter();
  expect(spaced(40, everyMs).some((now) => meter.drifts(1000, now * speed, now))).toBe(drifts);
});

test('numbers in a row are all remembered, and of scattered ones only the latest', () => {
  const [counted, scattered] = [new UsedNumbers(), new UsedNumbers()];
  for (const seq of spaced(10_000, 1)) {
    counted.claim(seq);
    scattered.claim(2 * seq);
  }
  expect([counted.claim(0), scattered.claim(19_998), scattered.claim(0)]).toEqual([
    false,
    false,
    true,
  ]);
});
