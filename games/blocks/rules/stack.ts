import { at } from '#shared/kit/at';
import { cellsOf, NO_PIECE, shapeOf, type Placement } from './pieces.ts';

export const WIDTH = 10;
/** The rows that show. The hidden ones are above. */
export const HEIGHT = 20;
export const EMPTY = '.';
export const GARBAGE = '#';

/** Rows from the floor up to the highest cell, with a letter a cell: a kind, `GARBAGE` or `EMPTY`. */
export type Stack = readonly string[];

const EMPTY_ROW = EMPTY.repeat(WIDTH);

/** Walls and the floor are blocked too. There is no ceiling. */
export function isBlocked(rows: Stack, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || (y < rows.length && at(rows, y)[x] !== EMPTY);
}

/** Whether the piece would fit if it were shifted by this much. */
export function fits(rows: Stack, { kind, rotation, x, y }: Placement, dx = 0, dy = 0): boolean {
  for (const cell of shapeOf(kind, rotation)) {
    if (isBlocked(rows, x + dx + cell.x, y + dy + cell.y)) return false;
  }
  return true;
}

/** Where a hard drop would leave the piece: its ghost. */
export function landingOf(rows: Stack, piece: Placement): Placement {
  const { kind, rotation, x, y } = piece;
  let fall = 0;
  while (kind !== NO_PIECE && fits(rows, piece, 0, -fall - 1)) fall++;
  return { kind, rotation, x, y: y - fall };
}

/** Where a piece appears: in the middle, lying on the top edge of the well. */
export function spawnOf(kind: string): Placement {
  const floor = Math.min(...shapeOf(kind).map(({ y }) => y));
  return { kind, rotation: 0, x: kind === 'O' ? 4 : 3, y: HEIGHT - floor };
}

function withCell(row: string, x: number, letter: string): string {
  return row.slice(0, x) + letter + row.slice(x + 1);
}

/** The stack with the piece in it and its full rows gone, and where those were. */
export function settle(rows: Stack, piece: Placement): { rows: string[]; cleared: number[] } {
  const filled = [...rows];
  for (const { x, y } of cellsOf(piece)) {
    while (filled.length <= y) filled.push(EMPTY_ROW);
    filled[y] = withCell(at(filled, y), x, piece.kind);
  }
  return {
    rows: filled.filter((row) => row.includes(EMPTY)),
    cleared: [...filled.keys()].filter((y) => !at(filled, y).includes(EMPTY)),
  };
}

export function garbageRow(gap: number): string {
  return withCell(GARBAGE.repeat(WIDTH), gap, EMPTY);
}
