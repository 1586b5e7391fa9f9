import { expect, test } from '@jest/globals';
import { rematchOf, summarize } from './result-summary.ts';

const player = (username, place, more = {}) => ({
  username,
  place,
  score: 0,
  bot: null,
  eloBefore: null,
  eloAfter: null,
  ...more,
});
const summary = (...players) => summarize({ game: 'snake', players }, 'Ada');

test.each([
  [[1, 2, 2], 'win'],
  [[1, 1, 3], 'draw'],
  [[3, 1, 1], 'loss'],
  [[2, 1, 3], 'loss'],
])('places %j are a %s for the first seat', ([ada, bo, cy], verdict) => {
  expect(summary(player('Ada', ada), player('Bo', bo), player('Cy', cy)).verdict).toBe(verdict);
});

test("someone else's match has no verdict", () => {
  expect(summary(player('Bo', 1), player('Cy', 2)).verdict).toBe('over');
});

test('an abandoned match is neither won nor lost', () => {
  const players = [player('Ada', 1), player('Bo', 2)];
  expect(summarize({ players, abandoned: true }, 'Ada').verdict).toBe('abandoned');
});

test('lines go by place, and keep their seat and rating change', () => {
  const { lines, again } = summary(
    player('Ada', 2, { eloBefore: 1000, eloAfter: 984 }),
    player('Bo', 1, { eloBefore: 1000, eloAfter: 1016 }),
  );
  expect(lines).toMatchObject([
    { seat: 1, own: false, eloChange: 16 },
    { seat: 0, own: true, eloChange: -16 },
  ]);
  expect(again).toEqual({ screen: 'quickMatch', game: 'snake' });
});

test('playing again meets a bot of the same level', () => {
  const { again } = summary(player('Ada', 2), player('Bot', 1, { bot: 'hard' }));
  expect(again).toEqual({ screen: 'practice', game: 'snake', level: 'hard' });
});

test.each([
  [{}, {}, 'open', []],
  [{}, { ready: true }, 'asked', ['Bo']],
  [{ ready: true }, {}, 'waiting', ['Bo']],
  [{}, { bot: true, ready: true }, 'open', []],
  [{ ready: true }, { connected: false }, 'impossible', []],
])('with Ada %j and Bo %j, a rematch is %s', (ada, bo, stage, names) => {
  const seat = (username, more) => ({ username, connected: true, ready: false, ...more });
  const room = { phase: 'finished', maxPlayers: 4, seats: [seat('Ada', ada), seat('Bo', bo)] };
  expect(rematchOf(room, 'Ada', 2)).toEqual({ stage, names });
});
