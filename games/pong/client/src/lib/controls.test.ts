import { expect, test } from '@jest/globals';
import { steer } from './controls.ts';

test.each([
  ['a tap moves and stops', '+up -up +down -down', [-1, 0, 1, 0]],
  ['the later key wins, and hands back on release', '+up +down -down -up', [-1, 1, -1, 0]],
  ['releasing the earlier key sends nothing', '+up +down -up', [-1, 1]],
  ['a key held into play is sent again', '+up +up -up', [-1, -1, 0]],
  ['a stray release or action sends nothing', '-up +jump', []],
])('%s', (_, keys, moves) => {
  const sent = [];
  const hear = steer(({ move }) => sent.push(move));
  for (const key of keys.split(' ')) hear(key.slice(1), key.startsWith('+'));
  expect(sent).toEqual(moves);
});
