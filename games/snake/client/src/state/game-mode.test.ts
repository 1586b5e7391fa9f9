import { expect, test } from '@jest/globals';
import { modeOf } from './game-mode.svelte.ts';

const view = { snakes: [{ cells: [1, 2, 3] }, { cells: [] }] };

test.each([
  ['countdown', 0, 'gettingReady'],
  ['playing', 0, 'steering'],
  ['playing', 1, 'out'],
  ['finished', 1, 'watching'],
  ['countdown', undefined, 'watching'],
])('during %s, seat %s is %s', (phase, seat, mode) => {
  expect(modeOf({ phase, seat, view })).toBe(mode);
});
