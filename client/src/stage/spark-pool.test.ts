import { expect, test } from '@jest/globals';
import { SparkPool } from './spark-pool.ts';

const burst = {
  x: 5,
  y: 5,
  color: 'old',
  count: 20,
  lifeMs: 1500,
  speed: 4,
  randomness: 0.4,
  size: 1,
};

test('sparks fly out all round, and end with their life', () => {
  const pool = new SparkPool(100, () => 0.5);
  pool.add(burst);
  const sparks = pool.advance(1499);
  expect(sparks).toHaveLength(20);
  for (const { x, y } of sparks) expect(Math.hypot(x - 5, y - 5)).toBeCloseTo(2);
  expect(sparks.filter(({ y }) => y > 5)).toHaveLength(10);
  expect(pool.advance(1)).toEqual([]);
});

test('a full pool gives up its oldest sparks', () => {
  const pool = new SparkPool(25);
  pool.add(burst);
  pool.add({ ...burst, color: 'new' });
  const colors = pool.advance(0).map(({ color }) => color);
  expect(colors).toEqual([...Array(5).fill('old'), ...Array(20).fill('new')]);
});
