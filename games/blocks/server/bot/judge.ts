import { at } from '#shared/kit/at';
import { cellsOf, type Placement } from '../../rules/pieces.ts';
import { EMPTY, WIDTH, type Stack } from '../../rules/stack.ts';

const FULL = (1 << WIDTH) - 1;
const LAST_COLUMN = 1 << (WIDTH - 1);
const WALLS = 1 | (1 << (WIDTH + 1));
const BIT_COUNTS = Array.from(
  { length: 1 << (WIDTH + 1) },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);

/** What each flaw costs, and each line earns. */
const WEIGHTS = { height: 4, edge: 3, ledge: 9, hole: 10, shaft: 3, line: 4 };
/** While it saves up for four lines: the cost of filling the last column, and the prize. */
const SPOILT_COST = 45;
const FOUR_LINES_PRIZE = 200;

/** A bit for each filled cell, which makes judging a stack cheap. */
export function bitsOf(rows: Stack): number[] {
  return rows.map((row) => {
    let bits = 0;
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) bits |= 1 << x;
    return bits;
  });
}

/** Whether nothing is in the last column, so that an upright I would reach the floor. */
export function isLastColumnOpen(rows: readonly number[]): boolean {
  return rows.every((row) => (row & LAST_COLUMN) === 0);
}

function flawsOf(rows: readonly number[], ignored: number): number {
  let [cost, above, covered, lastShafts] = [0, ignored, 0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = at(rows, y) | ignored;
    const walled = (row << 1) | WALLS;
    const shafts = ~row & walled & (walled >> 2) & FULL;
    cost +=
      WEIGHTS.edge * at(BIT_COUNTS, (walled ^ (walled >> 1)) & (2 * FULL + 1)) +
      WEIGHTS.ledge * at(BIT_COUNTS, row ^ above) +
      WEIGHTS.hole * at(BIT_COUNTS, covered & ~row) +
      WEIGHTS.shaft * (at(BIT_COUNTS, shafts) + 2 * at(BIT_COUNTS, shafts & lastShafts));
    covered |= row;
    above = row;
    lastShafts = shafts;
  }
  return cost + WEIGHTS.ledge * at(BIT_COUNTS, above ^ FULL);
}

/**
 * How good the stack is once the piece has locked here; more is better.
 *
 * @param saving whether to keep the last column open for four lines at once
 */
export function judge(stack: readonly number[], piece: Placement, saving: boolean): number {
  const filled = [...stack];
  let heights = 0;
  const cells = cellsOf(piece);
  for (const { x, y } of cells) {
    while (filled.length <= y) filled.push(0);
    filled[y] = at(filled, y) | (1 << x);
    heights += y;
  }
  const rows = filled.filter((row) => row !== FULL);
  const lines = filled.length - rows.length;
  const worth =
    -(WEIGHTS.height * heights) / cells.length - flawsOf(rows, saving ? LAST_COLUMN : 0);
  if (!saving) return worth + WEIGHTS.line * lines * lines;
  if (lines === cells.length) return worth + FOUR_LINES_PRIZE;
  return worth - (cells.some(({ x }) => x === WIDTH - 1) ? SPOILT_COST : 0);
}
