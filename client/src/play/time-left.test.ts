import { expect, test } from '@jest/globals';
import { clockText, secondsLeft } from './time-left.ts';

test.each([
  [0, '3:00'],
  [20, '2:59'],
  [3599, '0:01'],
  [3600, '0:00'],
])('at tick %i of three minutes the timer shows %s', (tick, text) => {
  expect(clockText(secondsLeft(180, tick, 20))).toBe(text);
});
