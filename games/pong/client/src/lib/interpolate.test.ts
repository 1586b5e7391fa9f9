import { expect, test } from '@jest/globals';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from '../../../rules/index.ts';
import { pixels, UNITS_PER_PIXEL } from '../../../rules/measures.ts';
import { ballAt, paddleYAt } from './interpolate.ts';

/** The views on either side of a real tick. The ball is in pixels and pixels a tick. */
function tickOf([x, y, vx, vy], pause = 0) {
  const match = new Match(rules, configFor(rules, 2), new SeededRandom(seedFrom(0)));
  const ball = { x: pixels(x), y: pixels(y), vx: pixels(vx), vy: pixels(vy) };
  Object.assign(match.state, { ball, pause });
  match.submit(0, { move: 1 });
  const previous = match.view();
  match.step();
  return { previous, current: match.view() };
}

function pathOf(tick) {
  return [0, 1 / 3, 2 / 3, 1]
    .map((alpha) => ballAt({ ...tick, alpha }))
    .map(({ x, y }) => [x, y].map((value) => Math.round(value / UNITS_PER_PIXEL)).join())
    .join(' ');
}

test.each([
  ['flies straight', [0, 0, 15, 6], 0, '0,0 5,2 10,4 15,6'],
  ['touches the wall that it bounces off', [0, 342, 15, 30], 0, '0,342 5,352 10,342 15,332'],
  ['touches the paddle that returns it', [571, 0, 15, 0], 0, '571,0 576,0 571,0 566,0'],
  ['flies out on a point, not back across', [640, 99, 15, 0], 0, '640,99 645,99 650,99 0,0'],
  ['waits through the pause', [0, 0, 15, 6], 9, '0,0 0,0 0,0 0,0'],
  ['waits through the last tick of the pause', [0, 0, 15, 6], 1, '0,0 0,0 0,0 0,0'],
])('the ball %s', (_, ball, pause, path) => {
  expect(pathOf(tickOf(ball, pause))).toBe(path);
});

test('the ball stands still while no new tick comes', () => {
  const { current } = tickOf([0, 0, 15, 6]);
  expect(pathOf({ previous: current, current })).toBe('15,6 15,6 15,6 15,6');
});

test('a paddle glides between its ticks', () => {
  expect(paddleYAt({ ...tickOf([0, 0, 15, 0]), alpha: 0.25 }, 0)).toBe(pixels(5));
});
