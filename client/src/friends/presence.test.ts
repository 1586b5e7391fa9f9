import { expect, test } from '@jest/globals';
import { arrangeFriends } from './presence.ts';

test('friends who are online come first, and only those still on the list are shown', () => {
  const known = ['Zed', 'Gone'].map((username) => ({ username, online: true, room: null }));
  expect(
    arrangeFriends(['Cy', 'Zed', 'ada'], known).map(({ username, online }) => [username, online]),
  ).toEqual([
    ['Zed', true],
    ['ada', false],
    ['Cy', false],
  ]);
});
