import { expect, test } from '@jest/globals';
import { placeFood } from './food.ts';
import { CELL_COUNT } from './grid.ts';
import { pillarsOf } from './layout.ts';
import { newMatch, parseBoard } from './test-board.ts';

const ALL_CELLS = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

test('a match starts with 6 food, placed by its seed', () => {
  const foodOf = (seed) => newMatch(2, { seed }).view().food;
  expect(new Set(foodOf(1)).size).toBe(6);
  expect(foodOf(1)).toEqual(foodOf(1));
  expect(foodOf(1)).not.toEqual(foodOf(2));
});

test('one more food comes every 50 ticks, up to 6', () => {
  const match = parseBoard('> > A', { variant: 'wrap' });
  const arrivals = [];
  while (match.tick < 500) {
    const before = match.state.food.length;
    match.step();
    if (match.state.food.length > before) arrivals.push(match.tick);
  }
  expect(arrivals).toEqual([50, 100, 150, 200, 250, 300]);
  expect(match.state.food).toHaveLength(6);
});

test('each empty cell is picked by exactly one draw, and no other cell by any', () => {
  const { state } = newMatch(4, { variant: 'pillars', startLength: 20 });
  const taken = [...state.food, ...pillarsOf('pillars'), ...state.snakes.flatMap((s) => s.cells)];
  const empty = ALL_CELLS.filter((cell) => !taken.includes(cell));
  const picked = empty.map((_, draw) => {
    placeFood(state, {
      int(bound) {
        expect(bound).toBe(empty.length);
        return draw;
      },
    });
    return state.food.pop();
  });
  expect(picked).toEqual(empty);
});

test('a full board spawns no food and plays on', () => {
  const match = parseBoard('> > A', { speed: 'relaxed' });
  match.state.snakes[0].cells = ALL_CELLS;
  match.state.tick = 49;
  match.step();
  expect(match.view().food).toEqual([]);
  expect(match.outcome).toBeUndefined();
});
