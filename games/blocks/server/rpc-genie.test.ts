import { expect, test } from '@jest/globals';
import { TestMatch } from '../rules/test-match.ts';
import { genie } from './rpc-genie.ts';

test('a well is described the way up that it is seen, with its meter summed', () => {
  const match = new TestMatch(1);
  match.arrange(0, 'J......... JJJ.......', { kind: 'O', rotation: 0, x: 4, y: 9 });
  for (const lines of [2, 3]) match.inject({ type: 'garbageLine', lines });
  expect(genie.describe(match.view()).wells).toMatchObject([
    { rowsFromTop: ['J.........', 'JJJ.......'], falling: { kind: 'O' }, garbageWaiting: 5 },
  ]);
});
