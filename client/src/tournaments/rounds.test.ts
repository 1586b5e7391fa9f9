import { expect, test } from '@jest/globals';
import { fitTrees, newsFor, roomOf, treesOf, watchable } from './rounds.ts';

/** Each row is a round, and each letter a match: b a bye, f finished, l live, p pending. */
function matchesOf(bracket, ...rows) {
  const statuses = { b: 'finished', f: 'finished', l: 'live', p: 'pending' };
  return rows.flatMap((row, index) =>
    [...row].map((letter, place) => ({
      bracket,
      round: index + 1,
      status: statuses[letter],
      room: letter === 'l' ? `ROOM${index}${place}` : null,
      sides: [
        { username: `P${place}`, bye: false },
        { username: null, bye: letter === 'b' },
      ],
    })),
  );
}
const shapeOf = (trees) => trees?.map(({ rounds }) => rounds.map(({ matches }) => matches.length));

test('matches are grouped by bracket and round, and a round of byes is left out', () => {
  const matches = [
    ...matchesOf('winners', 'bbbl', 'pp', 'p'),
    ...matchesOf('losers', 'bb', 'pp', 'p'),
  ];
  expect(shapeOf(treesOf(matches))).toEqual([
    [4, 2, 1],
    [2, 1],
  ]);
});

test('a projector drops the early rounds once they are over, and not before', () => {
  expect(shapeOf(fitTrees(treesOf(matchesOf('winners', 'bfff', 'lp', 'p')), 2))).toEqual([[2, 1]]);
  expect(fitTrees(treesOf(matchesOf('winners', 'bffl', 'lp', 'p')), 2)).toBeUndefined();
});

test('a player finds their own room, and others the live ones', () => {
  const view = { standings: [], matches: matchesOf('winners', 'fffl', 'lp') };
  expect([roomOf(view, 'P3'), roomOf(view, 'P1')]).toEqual(['ROOM03', undefined]);
  expect(watchable(view).map(({ room }) => room)).toEqual(['ROOM10', 'ROOM03']);
});

test.each([
  ['waiting', {}],
  ['ready', { match: { status: 'live', room: 'ROOM00' } }],
  ['opening', { match: { status: 'live' } }],
  ['paused', { status: 'paused' }],
  ['cancelled', { status: 'cancelled' }],
  ['cancelled', { status: 'cancelled', out: true }],
  ['withdrawn', { withdrawn: true, out: true }],
  ['out', { out: true }],
])('an entrant is told "%s" at %j', (news, { status = 'running', withdrawn, out, match }) => {
  const view = {
    status,
    entrants: [{ username: 'P0', withdrawn }],
    standings: [{ username: 'P0', out }],
    matches: [{ ...matchesOf('winners', 'p')[0], ...match }],
  };
  expect([newsFor(view, 'P0'), newsFor(view, 'Onlooker')]).toEqual([news, status]);
});
