import { expect, test } from '@jest/globals';
import { standingsCsv } from './standings-csv.ts';

test.each([
  ['Zoë', '"Zoë"'],
  ['Bo, "the" best', '"Bo, ""the"" best"'],
  ['=1+1', `"'=1+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['-Cy', `"'-Cy"`],
  ['007', `"'007"`],
  ['1/2', `"'1/2"`],
])('the name %s stays text', (username, written) => {
  const standing = {
    place: 1,
    username,
    wins: 3,
    draws: 0,
    losses: 1,
    seed: 2,
    points: 6,
    noShows: 1,
    withdrawn: true,
  };
  expect(standingsCsv([standing], ['Place', 'Name'])).toBe(
    `\uFEFF"Place","Name"\r\n1,${written},3,0,1,2,6,1,1\r\n`,
  );
});
