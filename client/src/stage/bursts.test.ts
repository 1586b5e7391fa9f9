import { expect, test } from '@jest/globals';
import { Bursts } from './bursts.ts';

const burst = { x: 0, y: 0, color: '#ffffff', lifeMs: 1500, speed: 6, randomness: 0, size: 1 };

function drawn(quality, reducedMotion, count) {
  const pieces = { diamond: [], ring: [], glow: [] };
  const draw = (shape, piece) => pieces[shape].push(piece);
  const bursts = new Bursts({ quality, reducedMotion, draw });
  bursts.add({ ...burst, count, ripple: 3 });
  bursts.draw(100);
  return pieces;
}

test.each([
  ['low', 20, 20],
  ['low', 90, 20],
  ['medium', 90, 48],
  ['high', 90, 90],
])('at %s a burst of %i has %i sparks', (quality, count, shown) => {
  expect(drawn(quality, false, count).diamond).toHaveLength(shown);
});

test('with reduced motion sparks are slow and nothing flashes', () => {
  const [lively, calm] = [false, true].map((reduced) => drawn('low', reduced, 1));
  const reach = ({ diamond: [{ x, y }] }) => Math.hypot(x, y);
  expect(reach(calm)).toBeLessThan(reach(lively) / 2);
  expect([lively.ring.length, lively.diamond[0].heat > 0]).toEqual([1, true]);
  expect([calm.ring.length, calm.glow.length, calm.diamond[0].heat]).toEqual([0, 0, 0]);
});
