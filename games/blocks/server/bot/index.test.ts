import { expect, test } from '@jest/globals';
import { compareLevels } from '#shared/kit/audit';
import { cellsOf } from '../../rules/pieces.ts';
import { isBlocked } from '../../rules/stack.ts';
import blocks from '../match-handler.ts';
import { optionsFor } from './options.ts';

/** Takes 3 s over a piece, and puts it as low as it can without covering a gap. It plans nothing. */
function createBeginner({ seat }) {
  let ticks = 0;
  return {
    act({ public: { wells } }) {
      const well = wells[seat];
      if (well.out || ++ticks % 60 !== 0) return undefined;
      const costs = optionsFor(well.rows, well).map(({ moves, landing }) => {
        const cells = cellsOf(landing);
        const isOwn = (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
        const gaps = cells.filter(
          ({ x, y }) => !isBlocked(well.rows, x, y - 1) && !isOwn(x, y - 1),
        );
        return { moves, cost: cells.reduce((sum, { y }) => sum + y, 12 * gaps.length) };
      });
      const [best] = costs.sort((one, other) => one.cost - other.cost);
      return { piece: well.piece, moves: [...(best?.moves ?? []), 'drop'] };
    },
  };
}

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s in at least 70%% of 200 matches', (...pair) => {
  expect(compareLevels(blocks, pair, { matches: 200, seats: 2 }).wins).toBeGreaterThanOrEqual(140);
});

test('easy loses most matches to a slow, tidy beginner', () => {
  const createBot = (options) =>
    options.level === 'easy' ? blocks.createBot(options) : createBeginner(options);
  const run = { matches: 20, seats: 2 };
  expect(compareLevels({ ...blocks, createBot }, ['normal', 'easy'], run).wins).toBeGreaterThan(13);
});
