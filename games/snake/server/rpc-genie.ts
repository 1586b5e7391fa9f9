import { at } from '#shared/kit/at';
import type { Genie } from '#shared/kit/match-handler';
import { columnOf, DIRECTION_NAMES, headingOf, headOf, rowOf } from '../rules/grid.ts';
import { isAlive } from '../rules/state.ts';
import type { SnakeView } from '../rules/view.ts';

const placeOf = (cell: number, size: number): object => ({
  column: columnOf(cell, size),
  row: rowOf(cell, size),
});

export const genie: Genie<SnakeView> = {
  offers: {
    foodShower: 'Drops `count` more foods on random empty cells.',
    foodShuffle: 'Moves every food to a random empty cell.',
  },
  describe: ({ snakes, food, size }) => ({
    gridSize: size,
    snakes: snakes.map(({ cells, score }) => ({
      score,
      alive: isAlive({ cells }),
      length: cells.length,
      ...(isAlive({ cells }) && {
        head: placeOf(headOf(cells), size),
        heading: at(DIRECTION_NAMES, headingOf(cells, size)),
      }),
    })),
    food: food.map((cell) => placeOf(cell, size)),
  }),
};
