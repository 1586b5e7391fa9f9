import { expect, test } from '@jest/globals';
import { Trail } from './trail.ts';

test.each([5, 40])('with frames of %d ms the trail reaches equally far back', (deltaMs) => {
  const trail = new Trail(100);
  for (let x = 0; x <= 400; x += deltaMs) trail.add({ x, y: 7 }, deltaMs);
  expect([0, 0.5, 1].map((share) => trail.pointAt(share))).toEqual(
    [400, 350, 300].map((x) => ({ x, y: 7 })),
  );
});

test('a cleared trail does not join the old ball to the new one', () => {
  const trail = new Trail(100);
  trail.add({ x: 600, y: 0 }, 16);
  trail.clear();
  trail.add({ x: 0, y: 0 }, 16);
  expect(trail.pointAt(0.1)).toBeUndefined();
});
