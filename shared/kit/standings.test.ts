import { expect, test } from '@jest/globals';
import { rankSeats } from './standings.ts';

test.each([
  ['more is better', [[1], [3], [2]], [3, 1, 2]],
  ['equals share a place, and the next is left out', [[5], [5], [1]], [1, 1, 3]],
  [
    'an earlier merit outweighs a later one',
    [
      [0, 99],
      [1, 0],
    ],
    [2, 1],
  ],
  [
    'a later merit breaks a tie',
    [
      [1, 2],
      [1, 3],
    ],
    [2, 1],
  ],
  ['a missing merit counts as 0', [[1], [1, -1], [1, 1]], [2, 3, 1]],
  [
    'equal infinities tie, and the next merit decides',
    [
      [Infinity, 1],
      [Infinity, 2],
    ],
    [2, 1],
  ],
])('%s', (_name, merits, places) => {
  expect(rankSeats(merits.map((merits, score) => ({ merits, score })))).toEqual(
    places.map((place, score) => ({ place, score })),
  );
});
