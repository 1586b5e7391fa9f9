import { expect, test } from '@jest/globals';
import { confirmsName } from './confirms-name.ts';

test.each([
  ['Zoé Q', true],
  [' zoe\u0301  q ', true],
  ['Zoe Q', false],
  ['Zoé', false],
  ['', false],
])('"%s" confirms Zoé Q: %s', (typed, confirms) => {
  expect(confirmsName(typed, 'Zoé Q')).toBe(confirms);
});
