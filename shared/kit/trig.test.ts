import { expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from './random.ts';
import { angleTo, cosine, distanceTo, FULL_TURN, sine, UNIT } from './trig.ts';

const radians = (angle) => (angle * 2 * Math.PI) / FULL_TURN;

test('sine and cosine are the nearest whole numbers, at every angle and never -0', () => {
  const angles = Array.from({ length: 3 * FULL_TURN }, (_, index) => index - FULL_TURN);
  expect(angles.map((angle) => [sine(angle), cosine(angle)])).toEqual(
    angles.map((angle) =>
      [Math.sin, Math.cos].map((real) => Math.round(UNIT * real(radians(angle))) + 0),
    ),
  );
});

test('angle and distance agree with the real ones', () => {
  const random = new SeededRandom(seedFrom('points'));
  const points = [
    [0, 0],
    [3, 4],
    [0, -5],
    [-5, 0],
    [60e6, -1],
  ];
  for (const reach of [10, 1000, 60e6])
    for (let count = 0; count < 300; count++)
      points.push([random.int(2 * reach) - reach, random.int(2 * reach) - reach]);
  expect(points.map(([x, y]) => [angleTo(x, y), distanceTo(x, y)])).toEqual(
    points.map(([x, y]) => [
      (Math.round(Math.atan2(y, x) / radians(1)) + FULL_TURN) % FULL_TURN,
      Math.floor(Math.sqrt(x * x + y * y)),
    ]),
  );
});
