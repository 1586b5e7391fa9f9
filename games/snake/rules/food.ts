import type { Random } from '#shared/kit/random';
import { GRID_SIZE } from './grid.ts';
import { pillarsOf } from './layout.ts';
import type { SnakeState } from './state.ts';

export const MAX_FOOD = 6;
export const TICKS_PER_FOOD = 50;

/** Puts one food on a uniformly random empty cell, if there is such a cell. */
export function placeFood(state: SnakeState, random: Random): void {
  const { food, snakes, settings, size = GRID_SIZE } = state;
  const taken = food.concat(pillarsOf(settings.variant, size), ...snakes.map(({ cells }) => cells));
  if (taken.length >= size * size) return;
  // Picks the nth empty cell by stepping over each taken cell that comes before it.
  let cell = random.int(size * size - taken.length);
  for (const other of taken.sort((one, two) => one - two)) if (other <= cell) cell++;
  food.push(cell);
}
