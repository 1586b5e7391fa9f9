import { at } from '#shared/kit/at';
import type { Variant } from './settings.ts';

/** Cells are numbered row by row from the top left: `row * GRID_SIZE + column`. */
export const GRID_SIZE = 30;
export const CELL_COUNT = GRID_SIZE * GRID_SIZE;
/** Where a step through a wall leads. */
export const OFF_GRID = -1;

/** Clockwise. A `Direction` is an index into this list. */
export const DIRECTION_NAMES = ['up', 'right', 'down', 'left'] as const;
export type Direction = number;
const UP = 0;
const RIGHT = 1;
const DOWN = 2;
const LEFT = 3;

const LAST = GRID_SIZE - 1;

export const cellAt = (column: number, row: number): number => row * GRID_SIZE + column;
export const columnOf = (cell: number): number => cell % GRID_SIZE;
export const rowOf = (cell: number): number => (cell - columnOf(cell)) / GRID_SIZE;

export function turnClockwise(direction: Direction, quarters: number): Direction {
  return (direction + quarters) % DIRECTION_NAMES.length;
}

/** The cell one step away, or `OFF_GRID`. */
export function neighbour(cell: number, direction: Direction, variant: Variant): number {
  const wraps = variant === 'wrap';
  switch (direction) {
    case UP:
      if (cell >= GRID_SIZE) return cell - GRID_SIZE;
      return wraps ? cell + LAST * GRID_SIZE : OFF_GRID;
    case DOWN:
      if (cell < LAST * GRID_SIZE) return cell + GRID_SIZE;
      return wraps ? cell - LAST * GRID_SIZE : OFF_GRID;
    case LEFT:
      if (columnOf(cell) > 0) return cell - 1;
      return wraps ? cell + LAST : OFF_GRID;
    default:
      if (columnOf(cell) < LAST) return cell + 1;
      return wraps ? cell - LAST : OFF_GRID;
  }
}

/** The way from a cell to one beside it, across a joined edge too. */
export function directionBetween(from: number, to: number): Direction {
  const change = to - from;
  if (change === 1 || change === -LAST) return RIGHT;
  if (change === -1 || change === LAST) return LEFT;
  return change === GRID_SIZE || change === -LAST * GRID_SIZE ? DOWN : UP;
}

/** Bodies are listed tail first. */
export const headOf = (cells: readonly number[]): number => at(cells, cells.length - 1);

/** A snake faces away from its neck, so its heading is neither stored nor sent. */
export function headingOf(cells: readonly number[]): Direction {
  return directionBetween(at(cells, cells.length - 2), headOf(cells));
}
