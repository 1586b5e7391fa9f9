import { expect, test } from '@jest/globals';
import { plotRatings } from './rating-plot.ts';

const plot = (start, ...ratings) =>
  plotRatings({ start, points: ratings.map((elo) => ({ elo, at: 'then' })) });

test('one win rises from the left edge to the right', () => {
  const { points, grid } = plot(1005, 1015);
  expect(points).toMatchObject([
    { x: 0, y: 75 },
    { x: 100, y: 25 },
  ]);
  expect(grid.map(({ elo }) => elo)).toEqual([1000, 1010, 1020]);
});

test('a rating that never moved is a line across the middle', () => {
  expect(plot(1000, 1000).points.map(({ y }) => y)).toEqual([50, 50]);
});

test.each([1, 40, 41, 399, 2001, -1500])('a swing of %i fits, with few grid lines', (swing) => {
  const { points, grid } = plot(1000, 1000 + swing);
  expect(points.every(({ y }) => y > 0 && y < 100)).toBe(true);
  expect(grid.length).toBeLessThanOrEqual(7);
});

test('the summary counts the start among the highs and lows', () => {
  expect(plot(1000, 984, 970, 990).summary).toEqual({
    start: 1000,
    end: 990,
    low: 970,
    high: 1000,
    count: 3,
  });
});
