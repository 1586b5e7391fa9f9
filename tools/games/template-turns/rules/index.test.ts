import { expect, test } from '@jest/globals';
import { configFor, Match, SeededRandom, seedFrom } from 'arcadehub/kit';
import { rules } from './index.ts';

test('four in a column win', () => {
  const match = new Match(rules, configFor(rules, 2), new SeededRandom(seedFrom('test')));
  const first = match.state.turn;
  for (const column of [0, 1, 0, 1, 0, 1, 0]) match.submit(match.state.turn, { column });
  expect(match.outcome[first]).toEqual({ place: 1, score: 1 });
});
