import { expect, test } from '@jest/globals';
import { sortRooms } from './sort-rooms.ts';

const open = { code: 'ACDEFG', name: '', game: 'maze', host: 'Ada', rated: true, maxPlayers: 2 };

test.each([
  ['a room with a free seat', 'join', { phase: 'waiting', players: 1 }],
  ['a room between matches', 'join', { phase: 'finished', players: 1 }],
  ['an empty room', 'join', { phase: 'waiting', players: 0, host: '' }],
  ['a full room', 'watch', { phase: 'waiting', players: 2 }],
  ['a match under way', 'watch', { phase: 'playing', players: 1 }],
  ['a quick match that is gathering', 'watch', { phase: 'waiting', players: 1, host: '' }],
] as const)('%s is there to %s', (_, list, facts) => {
  const room = { ...open, ...facts };
  expect(sortRooms([room])).toEqual({ join: [], watch: [], [list]: [room] });
});
