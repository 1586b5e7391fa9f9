import { expect, test } from '@jest/globals';
import { awaitedAfterRestart, startsAfresh } from './rebuilt-match.ts';

const seats = [
  { username: 'Ada', connected: true },
  { username: 'Bo', connected: false },
  { username: 'Cy', connected: false, forfeited: true },
  { username: 'Bot', connected: false, bot: true },
];

test.each([
  ['paused', 40, ['Bo']],
  ['paused', 0, ['Bo']],
  ['countdown', 40, []],
  ['countdown', 0, undefined],
  ['playing', 40, undefined],
])('a match that is %s at tick %d waits for %j', (phase, tick, names) => {
  expect(awaitedAfterRestart({ phase, tick, seats })).toEqual(names);
});

test('only a turn-based match that has lost no move keeps what is on the screen', () => {
  expect(startsAfresh({ checksum: 1 }, { checksum: 1 }, true)).toBe(false);
  expect(startsAfresh({ checksum: 1 }, { checksum: 2 }, true)).toBe(true);
  expect(startsAfresh({ checksum: 1 }, { checksum: 1 }, false)).toBe(true);
});
