import { expect, test } from '@jest/globals';
import { boardQuery, pageCount } from './board-query.ts';

test('the overall board is by Elo, whatever the address says', () => {
  const query = boardQuery({ screen: 'leaderboard', by: 'highestScore', page: 3 }, []);
  expect(query).toEqual({ by: 'elo', limit: 10, offset: 20 });
});

test.each([
  [undefined, 'highestScore'],
  ['luck', 'highestScore'],
  ['elo', 'elo'],
])("asking a game's boards for %s gives %s", (by, expected) => {
  expect(boardQuery({ screen: 'leaderboard', by }, ['highestScore', 'elo']).by).toBe(expected);
});

test('a page holds ten', () => {
  expect([0, 10, 11].map(pageCount)).toEqual([1, 1, 2]);
});
