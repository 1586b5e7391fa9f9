import { expect, test } from '@jest/globals';
import { MAX_MOVES } from '../../../rules/types.ts';
import { AutoRepeat } from './auto-repeat.ts';
import { REPEAT_RATE } from './controls.ts';

const repeating = (everyMs = 40) => new AutoRepeat(() => ({ delayMs: 170, everyMs }));

test('a held move waits for the delay, repeats at the rate, and stops on release', () => {
  const repeat = repeating();
  repeat.press('left', 0);
  expect([169, 170, 209, 250].map((ms) => repeat.take(ms).length)).toEqual([0, 1, 0, 2]);
  repeat.release('left', 260);
  expect(repeat.take(1000)).toEqual([]);
});

test('the later direction wins, and the earlier starts afresh after it', () => {
  const repeat = repeating();
  repeat.press('left', 0);
  repeat.press('right', 100);
  expect(repeat.take(270)).toEqual(['right']);
  repeat.release('right', 300);
  expect([469, 470].map((ms) => repeat.take(ms))).toEqual([[], ['left']]);
});

test.each(['cw', 'ccw', 'drop', 'hold'])('%s never repeats', (move) => {
  const repeat = repeating();
  repeat.press(move, 0);
  expect(repeat.take(5000)).toEqual([]);
});

test("the fastest setting, with a soft drop, fits in a tick's input", () => {
  const repeat = repeating(1000 / REPEAT_RATE.max);
  repeat.press('left', 0);
  repeat.press('down', 0);
  repeat.take(1000);
  const moves = repeat.take(1050);
  expect(new Set(moves)).toEqual(new Set(['left', 'down']));
  expect(moves.length).toBeLessThanOrEqual(MAX_MOVES);
});
