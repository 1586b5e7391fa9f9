import { at } from '#shared/kit/at';
import { ROTATIONS, type Placement } from './pieces.ts';
import { fits, isBlocked, type Stack } from './stack.ts';

type Kicks = readonly (readonly [dx: number, dy: number])[];

/** The shifts that a clockwise turn tries, by the rotation that it starts from. */
// prettier-ignore
const KICKS: readonly Kicks[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: readonly Kicks[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

const T_SPIN_CORNERS = 3;

/** The piece after a turn under the Super Rotation System; undefined when no kick fits. */
export function turn(rows: Stack, piece: Placement, way: 'cw' | 'ccw'): Placement | undefined {
  const { kind, x, y } = piece;
  const sign = way === 'cw' ? 1 : -1;
  const rotation = (piece.rotation + sign + ROTATIONS) % ROTATIONS;
  // A turn back tries the opposites of the clockwise turn that it undoes.
  const kicks = at(kind === 'I' ? I_KICKS : KICKS, way === 'cw' ? piece.rotation : rotation);
  return kicks
    .map(([dx, dy]) => ({ kind, rotation, x: x + sign * dx, y: y + sign * dy }))
    .find((kicked) => fits(rows, kicked));
}

/** Whether this is a T with at least three corners of its square blocked. */
export function isCornered(rows: Stack, { kind, x, y }: Placement): boolean {
  const corners = [x, x + 2].flatMap((column) =>
    [y, y + 2].filter((row) => isBlocked(rows, column, row)),
  );
  return kind === 'T' && corners.length >= T_SPIN_CORNERS;
}
