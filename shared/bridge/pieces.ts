import { at } from '../kit/at.ts';

/**
 * What the stage can draw. All pieces of one shape cost one draw call together.
 *
 * - `box`, `ball` and `gem` are lit solids.
 * - `circle`, `square`, `triangle` and `diamond` are flat and unlit. A triangle points along x.
 * - `floor` is a dark panel, ruled in squares of one unit and lit from its rim.
 * - `glow` (a spot), `beam` (a line along x) and `ring` are light, which adds to what is behind
 *   it. High contrast leaves them out, so nothing that a player must see may be light alone.
 */
export type Shape =
  | 'box'
  | 'ball'
  | 'gem'
  | 'circle'
  | 'square'
  | 'triangle'
  | 'diamond'
  | 'floor'
  | 'glow'
  | 'beam'
  | 'ring';

/** One copy of a shape, in world units. */
export interface Piece {
  x: number;
  y: number;
  /** Of its centre, toward the camera. */
  lift?: number;
  /** What `width`, `height` and `depth` are when left out. The default is 1. */
  size?: number;
  width?: number;
  height?: number;
  depth?: number;
  /** In radians, anticlockwise. */
  angle?: number;
  /** As `#RRGGBB`. */
  color: string;
  /** 0 is black, and the default is 1. */
  brightness?: number;
  /** From 0 to 1: how far it is heated toward white. */
  heat?: number;
}

/** With the four marks, they tell 40 seats apart. */
export const SEAT_COLORS = 10;
const SEAT_MARKS: readonly Shape[] = ['circle', 'square', 'triangle', 'diamond'];

/** The shape that stands for a seat on the scoreboard, so that seats differ by more than colour. */
export function markOf(seat: number): Shape {
  return at(
    SEAT_MARKS,
    ((seat % SEAT_COLORS) + Math.floor(seat / SEAT_COLORS)) % SEAT_MARKS.length,
  );
}
