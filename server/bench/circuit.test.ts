import { expect, test } from '@jest/globals';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from '../../games/snake/rules/index.ts';
import { Circuit } from './circuit.ts';

test('four snakes on their circuits live through 30 s, at three turns a second', () => {
  const settings = { speed: 'arcade', variant: 'wrap', startLength: 15 };
  const match = new Match(
    rules,
    configFor(rules, 4, { settings }),
    new SeededRandom(seedFrom('circuit')),
  );
  const circuits = match.view().snakes.map(({ cells }) => new Circuit(cells));
  const sent = [];
  while (match.tick < 600 && !match.outcome) {
    for (const [seat, { cells }] of match.view().snakes.entries()) {
      const due = circuits[seat].next(cells, match.tick);
      if (due) sent.push({ seat, ...due });
    }
    for (const { seat, turn, tick } of sent)
      if (tick === match.tick + 1) match.submit(seat, { turn });
    match.step();
  }
  expect(match.view().snakes.filter(({ cells }) => cells.length >= 15)).toHaveLength(4);
  expect(sent.length / 4 / 30).toBeCloseTo(3.1, 1);
});
