import { expect, test } from '@jest/globals';
import { pairUp } from './pairing.ts';

const TWO = { minPlayers: 2, maxPlayers: 2, byRating: true };
const UP_TO_FOUR = { ...TWO, maxPlayers: 4 };

/** `waiting` maps a name to [rating, second of arrival]. */
function groups(waiting, second, terms = TWO) {
  const players = Object.entries(waiting).map(([name, [elo, at]]) => ({
    name,
    elo,
    arrivedAt: at * 1000,
  }));
  return pairUp(players, second * 1000, terms).map((group) =>
    group.map(({ name }) => name).join(''),
  );
}

test('first come, first served, whoever is closer in rating', () => {
  expect(groups({ c: [1000, 2], a: [1000, 0], b: [1090, 1] }, 2)).toEqual(['ab']);
});

test.each([
  [100, 0],
  [101, 1],
  [150, 1],
  [151, 2],
  [550, 9],
  [551, 10],
  [2000, 10],
])('a gap of %i points is bridged after %i s', (gap, second) => {
  const waiting = { a: [1000, 0], b: [1000 + gap, 0] };
  expect(groups(waiting, second - 0.001)).toEqual([]);
  expect(groups(waiting, second)).toEqual(['ab']);
});

test('someone with no suitable opponent holds nobody else up', () => {
  expect(groups({ a: [1800, 0], b: [1000, 1], c: [1000, 1] }, 1)).toEqual(['bc']);
});

test('ratings are ignored when matching by rating is off', () => {
  const waiting = { a: [1800, 0], b: [1000, 0], c: [1800, 0] };
  expect(groups(waiting, 0, { ...TWO, byRating: false })).toEqual(['ab']);
});

test('a game for four starts at once when full, and otherwise gathers for 4 s', () => {
  const three = { a: [1000, 0], b: [1000, 1], c: [1000, 4] };
  expect(groups(three, 4.9, UP_TO_FOUR)).toEqual([]);
  expect(groups(three, 5, UP_TO_FOUR)).toEqual(['abc']);
  expect(groups({ ...three, d: [1000, 4], e: [1000, 4] }, 4, UP_TO_FOUR)).toEqual(['abcd']);
});

test('a player alone is never seated', () => {
  expect(groups({ a: [1000, 0] }, 60, UP_TO_FOUR)).toEqual([]);
});
