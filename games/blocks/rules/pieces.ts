import { at } from '#shared/kit/at';

export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

/** Columns count from the left and rows from the floor, so y is up. */
export interface Cell {
  x: number;
  y: number;
}

/** A piece somewhere. `x` and `y` are the bottom left of the square that it turns in. */
export interface Placement extends Cell {
  /** One of `KINDS`, or `NO_PIECE`. */
  kind: string;
  /** Quarter turns clockwise, 0 to 3. */
  rotation: number;
}

export const NO_PIECE = '';
export const ROTATIONS = 4;

const DRAWINGS: Record<Kind, string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

function rotationsOf(drawing: string[]): Cell[][] {
  const last = drawing.length - 1;
  const first = drawing.flatMap((line, row) =>
    line.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y: last - row }] : [])),
  );
  const shapes = [first];
  while (shapes.length < ROTATIONS) {
    shapes.push(at(shapes, shapes.length - 1).map(({ x, y }) => ({ x: y, y: last - x })));
  }
  return shapes;
}

const SHAPES: ReadonlyMap<string, Cell[][]> = new Map(
  KINDS.map((kind) => [kind, rotationsOf(DRAWINGS[kind])]),
);

/** A piece's four cells within its square; none for `NO_PIECE`. */
export function shapeOf(kind: string, rotation = 0): readonly Cell[] {
  return SHAPES.get(kind)?.[rotation] ?? [];
}

/** The cells of the well that a piece covers. */
export function cellsOf({ kind, rotation, x, y }: Placement): Cell[] {
  return shapeOf(kind, rotation).map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}
