import type { Cell } from '../../../rules/pieces.ts';
import { HEIGHT, WIDTH } from '../../../rules/stack.ts';

/** In cells: the rows above the well that show, where pieces appear. */
export const HEADROOM = 2;
/** In cells: the column on each side of a full panel, for the hold and the previews. */
export const SIDE = 4;
/** In world units: the strip under a well for its name. */
export const CAPTION = 1.5;
const PANEL = { width: WIDTH + 2 * SIDE, height: HEIGHT + HEADROOM + CAPTION };
/** In cells: what a rival's well needs beside it for its meter and walls. */
const RIVAL_MARGIN = 1;
const MAX_RIVAL_SCALE = 0.6;
const RIVAL_ROWS = 2;

/** Where a well stands: `x` and `y` are its bottom left corner, in world units. */
export interface WellPlacement extends Cell {
  /** The side of a cell. */
  scale: number;
  /** Whether it has the hold and the previews beside it. */
  full: boolean;
}

export interface Layout {
  width: number;
  height: number;
  /** By seat. */
  placements: WellPlacement[];
}

function equals(seats: number): Layout {
  const columns = Math.min(seats, 2);
  const width = columns * PANEL.width;
  const height = Math.ceil(seats / columns) * PANEL.height;
  const placements = Array.from({ length: seats }, (_, seat) => ({
    x: (seat % columns) * PANEL.width + SIDE - width / 2,
    y: height / 2 - (Math.floor(seat / columns) + 1) * PANEL.height + CAPTION,
    scale: 1,
    full: true,
  }));
  return { width, height, placements };
}

/** The player's own well is large, with the rivals' in columns beside it. For others all are equal. */
export function layoutOf(seats: number, ownSeat: number | undefined): Layout {
  if (ownSeat === undefined || seats === 1) return equals(seats);
  const { height } = PANEL;
  // Three in one column would be too small to read, and too narrow for their names.
  const rows = Math.min(seats - 1, RIVAL_ROWS);
  const storey = height / rows;
  const scale = Math.min(MAX_RIVAL_SCALE, (storey - CAPTION) / (HEIGHT + HEADROOM));
  const column = (WIDTH + 2 * RIVAL_MARGIN) * scale;
  const width = PANEL.width + Math.ceil((seats - 1) / rows) * column;
  const placements = Array.from({ length: seats }, (_, seat) => {
    if (seat === ownSeat)
      return { x: SIDE - width / 2, y: CAPTION - height / 2, scale: 1, full: true };
    const rival = seat < ownSeat ? seat : seat - 1;
    const fromTop = (rival % rows) + 1;
    const x = PANEL.width - width / 2 + Math.floor(rival / rows) * column + RIVAL_MARGIN * scale;
    return { x, y: height / 2 - fromTop * storey + CAPTION, scale, full: false };
  });
  return { width, height, placements };
}

/** A point of a well, given in cells from its bottom left corner, in world units. */
export function pointIn(placement: WellPlacement, x: number, y: number): Cell {
  return { x: placement.x + x * placement.scale, y: placement.y + y * placement.scale };
}
