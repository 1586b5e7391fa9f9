import { at } from '#shared/kit/at';
import type { Genie } from '#shared/kit/match-handler';
import { columnOf, DIRECTION_NAMES, GRID_SIZE, headingOf, headOf, rowOf } from '../rules/grid.ts';
import { isAlive } from '../rules/state.ts';
import type { SnakeView } from '../rules/view.ts';

const placeOf = (cell: number): object => ({ column: columnOf(cell), row: rowOf(cell) });

export const genie: Genie<SnakeView> = {
  offers: {
    foodShower: 'Drops `count` more foods on random empty cells.',
    foodShuffle: 'Moves every food to a random empty cell.',
  },
  describe: ({ snakes, food }) => ({
    gridSize: GRID_SIZE,
    snakes: snakes.map(({ cells, score }) => ({
      score,
      alive: isAlive({ cells }),
      length: cells.length,
      ...(isAlive({ cells }) && {
        head: placeOf(headOf(cells)),
        heading: at(DIRECTION_NAMES, headingOf(cells)),
      }),
    })),
    food: food.map(placeOf),
  }),
};
