import { expect, test } from '@jest/globals';
import { historyOf, profileOf, ratingsOf } from './profile-calls.ts';

const api = { call: (_, path) => path };

test('a name stays one part of the path', () => {
  expect(profileOf(api, 'a/b?#')).toBe('/api/players/a%2Fb%3F%23');
});

test('ratings are overall unless a game is named', () => {
  expect(ratingsOf(api, 'Ada')).toBe('/api/players/Ada/ratings');
  expect(ratingsOf(api, 'Ada', 'pong')).toBe('/api/players/Ada/ratings?game=pong');
});

test('the third page skips twenty matches', () => {
  expect(historyOf(api, 'Ada', 3)).toBe('/api/players/Ada/matches?offset=20');
});
