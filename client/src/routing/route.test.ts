import { expect, test } from '@jest/globals';
import { addressOf, redirectFor, parseRoute, type Route } from './route.ts';

test.each<[string, Route]>([
  ['/', { screen: 'menu' }],
  ['/play', { screen: 'play' }],
  ['/play/snake/quick', { screen: 'quickMatch', game: 'snake' }],
  ['/practice', { screen: 'practiceGames' }],
  ['/practice/pong/hard', { screen: 'practice', game: 'pong', level: 'hard' }],
  ['/room/ABC234', { screen: 'room', code: 'ABC234' }],
  ['/room/A%2FB?match=7', { screen: 'room', code: 'A/B', match: '7' }],
  ['/name?next=%2Froom%2FABC234', { screen: 'name', next: { screen: 'room', code: 'ABC234' } }],
  ['/leaderboard', { screen: 'leaderboard' }],
  [
    '/leaderboard/snake?by=elo&page=3',
    { screen: 'leaderboard', game: 'snake', by: 'elo', page: 3 },
  ],
  ['/replay', { screen: 'replayFile' }],
  ['/replay/7', { screen: 'replay', id: '7' }],
  ['/replay/7?t=12.35', { screen: 'replay', id: '7', at: 12.35 }],
  ['/players/a%2Fb?page=2', { screen: 'profile', username: 'a/b', page: 2 }],
  ['/account', { screen: 'account' }],
  ['/not-found', { screen: 'notFound' }],
])('%s is read and written', (address, route) => {
  expect(parseRoute(address)).toEqual(route);
  expect(addressOf(route)).toBe(address);
});

test.each(['/x', '/room', '/room/%E0', '/play/snake', '/practice/pong/epic', '/leaderboard/a/b'])(
  '%s is not found',
  (address) => {
    expect(parseRoute(address)).toEqual({ screen: 'notFound' });
  },
);

test.each(['0', '-1', '1.5', 'two', '1e99'])('page %s is the first page', (page) => {
  expect(parseRoute(`/leaderboard?page=${page}`)).toEqual({ screen: 'leaderboard' });
});

test.each(['https://example.org', '/name', ''])('after a name, "%s" leads to the games', (next) => {
  expect(parseRoute(`/name?next=${next}`)).toEqual({ screen: 'name', next: { screen: 'play' } });
});

test('play needs a name, and goes on once there is one', () => {
  const next: Route = { screen: 'quickMatch', game: 'snake' };
  expect(redirectFor(next, false)).toEqual({ screen: 'name', next });
  expect(redirectFor({ screen: 'name', next }, true)).toEqual(next);
  expect(redirectFor(next, true)).toBeUndefined();
  expect(redirectFor({ screen: 'leaderboard' }, false)).toBeUndefined();
});

test('practice needs no name', () => {
  expect(redirectFor({ screen: 'practice', game: 'pong', level: 'easy' }, false)).toBeUndefined();
  expect(redirectFor({ screen: 'practiceGames' }, false)).toBeUndefined();
  expect(redirectFor({ screen: 'practiceGames' }, true)).toEqual({ screen: 'play' });
});

test("a game's own page has an address, and needs no name", () => {
  const route = parseRoute('/games/maze/tools');
  expect(route).toEqual({ screen: 'gamePage', game: 'maze', page: 'tools' });
  expect(addressOf(route)).toBe('/games/maze/tools');
  expect(redirectFor(route, false)).toBeUndefined();
});
