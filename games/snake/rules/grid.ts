import { at } from '#shared/kit/at';
import type { Variant } from './settings.ts';

/** The board's `size`, except in a party. Cells are numbered row by row from the top left: `row * size + column`. */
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

export const cellAt = (column: number, row: number, size = GRID_SIZE): number =>
  row * size + column;
export const columnOf = (cell: number, size = GRID_SIZE): number => cell % size;
export const rowOf = (cell: number, size = GRID_SIZE): number => Math.floor(cell / size);

/** A cell's number once the board has grown evenly on all sides. */
export function renumber(cell: number, from: number, to: number): number {
  const margin = (to - from) / 2;
  return cellAt(columnOf(cell, from) + margin, rowOf(cell, from) + margin, to);
}

export function turnClockwise(direction: Direction, quarters: number): Direction {
  return (direction + quarters) % DIRECTION_NAMES.length;
}

/** The cell one step away, or `OFF_GRID`. */
export function neighbour(
  cell: number,
  direction: Direction,
  variant: Variant,
  size = GRID_SIZE,
): number {
  const last = size - 1;
  const wraps = variant === 'wrap';
  switch (direction) {
    case UP:
      if (cell >= size) return cell - size;
      return wraps ? cell + last * size : OFF_GRID;
    case DOWN:
      if (cell < last * size) return cell + size;
      return wraps ? cell - last * size : OFF_GRID;
    case LEFT:
      if (columnOf(cell, size) > 0) return cell - 1;
      return wraps ? cell + last : OFF_GRID;
    default:
      if (columnOf(cell, size) < last) return cell + 1;
      return wraps ? cell - last : OFF_GRID;
  }
}

/** The way from a cell to one beside it, across a joined edge too. */
export function directionBetween(from: number, to: number, size = GRID_SIZE): Direction {
  const last = size - 1;
  const change = to - from;
  if (change === 1 || change === -last) return RIGHT;
  if (change === -1 || change === last) return LEFT;
  return change === size || change === -last * size ? DOWN : UP;
}

/** Bodies are listed tail first. */
export const headOf = (cells: readonly number[]): number => at(cells, cells.length - 1);

/** A snake faces away from its neck, so its heading is neither stored nor sent. */
export function headingOf(cells: readonly number[], size = GRID_SIZE): Direction {
  return directionBetween(at(cells, cells.length - 2), headOf(cells), size);
}
