import { cellAt, columnOf, GRID_SIZE, renumber, rowOf } from './grid.ts';
import type { Variant } from './settings.ts';

const QUARTERS = [0, 1, 2, 3];

/** Where a cell lands when the board is turned clockwise about its centre. */
function rotate(cell: number, quarters: number): number {
  if (quarters === 0) return cell;
  return rotate(cellAt(GRID_SIZE - 1 - rowOf(cell), columnOf(cell)), quarters - 1);
}

function run(first: number, step: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index * step);
}

/** The longest starting body, tail first: a C in the top left, with a clear lane to its right. */
const START_BODY = [
  ...run(cellAt(10, 2), -1, 8),
  ...run(cellAt(2, 2), GRID_SIZE, 5),
  ...run(cellAt(2, 7), 1, 7),
];

/** One body per snake. Each is the same one turned about the centre; a pair start opposite. */
export function startBodies(count: number, length: number): number[][] {
  const corners = count === 2 ? [0, 2] : QUARTERS.slice(0, count);
  return corners.map((corner) => START_BODY.slice(-length).map((cell) => rotate(cell, corner)));
}

/** Blocks of 2 × 2 that look the same from every corner and stand in no starting lane. */
const PILLARS = [cellAt(10, 10), cellAt(14, 3)]
  .flatMap((corner) => [...run(corner, 1, 2), ...run(corner + GRID_SIZE, 1, 2)])
  .flatMap((cell) => QUARTERS.map((quarters) => rotate(cell, quarters)));

const NO_PILLARS: readonly number[] = [];

export function pillarsOf(variant: Variant, size = GRID_SIZE): readonly number[] {
  if (variant !== 'pillars') return NO_PILLARS;
  return size === GRID_SIZE ? PILLARS : PILLARS.map((cell) => renumber(cell, GRID_SIZE, size));
}
