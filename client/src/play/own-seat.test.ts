import { expect, test } from '@jest/globals';
import { OwnSeat } from './own-seat.ts';

const TICK_MS = 50;

function seatAtTickZero(roundTripMs) {
  const own = new OwnSeat({ rules: { ticksPerSecond: 20, predict() {} } }, 0, {});
  const hear = (tick, ack, nowMs = tick * TICK_MS) =>
    own.hear({ phase: 'playing', tick, game: {}, seats: [{ ack }] }, roundTripMs, nowMs);
  hear(0, 0);
  return { own, hear };
}

test('after a second with no tick, inputs go unstamped', () => {
  const { own } = seatAtTickZero(0);
  expect([own.stamp(1, {}, 1000), own.stamp(2, {}, 1001)]).toEqual([22, undefined]);
});

test('once the server has clamped a stamp, the next input goes without one', () => {
  const { own, hear } = seatAtTickZero(500);
  expect(own.stamp(1, {}, 0)).toBe(12);
  hear(5, 1);
  // It stays so as it grows, and does not pass for a clamped one itself.
  expect([own.stamp(2, {}, 250), own.stamp(2, {}, 250)]).toEqual([undefined, undefined]);
  hear(6, 2);
  expect(own.stamp(3, {}, 300)).toBe(18);
});

test('when the server has lost ten seconds, new stamps do not follow those from its stall', () => {
  const { own, hear } = seatAtTickZero(0);
  own.stamp(1, {}, 10_000);
  for (const tick of [1, 2]) hear(tick, 0, 10_000 + tick * TICK_MS);
  expect(own.stamp(2, {}, 10_100)).toBeLessThanOrEqual(5);
});
