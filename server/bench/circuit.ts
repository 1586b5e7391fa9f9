import { at } from '#shared/kit/at';
import {
  columnOf,
  DIRECTION_NAMES,
  GRID_SIZE,
  headingOf,
  headOf,
  rowOf,
  turnClockwise,
} from '../../games/snake/rules/grid.ts';

const RIGHT = DIRECTION_NAMES.indexOf('right');
const QUARTERS = DIRECTION_NAMES.length;
/** In the top left quarter of the board: 26 cells round, so three turns a second at a cell a tick. */
const EDGES = { top: 1, right: 9, bottom: 7, left: 2 };
/** Early enough to be on time, and within the lead that the server allows. */
const NOTICE_TICKS = 3;

/** Keeps a snake going round a rectangle in the quarter of the board where it starts. */
export class Circuit {
  /** How far the top left's circuit is turned to become this one. */
  private readonly quarters: number;
  private turningFrom: number | undefined;

  constructor(start: readonly number[]) {
    this.quarters = turnClockwise(headingOf(start), QUARTERS - RIGHT);
  }

  /** The turn that is due, once for each corner, and the tick that it is to count at. */
  next(cells: readonly number[], tick: number): { turn: string; tick: number } | undefined {
    const heading = headingOf(cells);
    if (heading === this.turningFrom) return undefined;
    let [x, y] = [columnOf(headOf(cells)), rowOf(headOf(cells))];
    for (let count = 0; count < this.quarters; count++) [x, y] = [y, GRID_SIZE - 1 - x];
    const toEdges = [y - EDGES.top, EDGES.right - x, EDGES.bottom - y, x - EDGES.left];
    const ahead = at(toEdges, turnClockwise(heading, QUARTERS - this.quarters));
    if (ahead > NOTICE_TICKS) return undefined;
    this.turningFrom = heading;
    const turn = at(DIRECTION_NAMES, turnClockwise(heading, QUARTERS - 1));
    return { turn, tick: tick + Math.max(0, ahead) + 1 };
  }
}
