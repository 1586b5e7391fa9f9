import { at } from '#shared/kit/at';
import { columnOf, directionBetween, GRID_SIZE, rowOf } from '../../../rules/grid.ts';
import { TICKS_PER_MOVE, type Speed } from '../../../rules/settings.ts';

/** A place on the playfield. A cell is one unit wide. */
export interface Point {
  x: number;
  y: number;
}

/** A point and the way it faces, in radians anticlockwise from the right. */
export interface Pose extends Point {
  angle: number;
}

/** How the player's own head departs from its path. */
export interface Lean {
  /** It faces the way that it will go next. */
  angle: number;
  /** What is left of a correction. */
  offset: Point;
}

const QUARTER_TURN = Math.PI / 2;
/** How far past a corner, in cells, a piece of the snake has finished turning. */
const TURN_DISTANCE = 0.6;

/** How many cells behind the head a lean still moves. */
const LEAN_LENGTH = 2;

export function angleBetween(from: number, to: number, size?: number): number {
  return (1 - directionBetween(from, to, size)) * QUARTER_TURN;
}

export function centreOf(cell: number, size = GRID_SIZE): Point {
  return { x: columnOf(cell, size) + 0.5 - size / 2, y: size / 2 - rowOf(cell, size) - 0.5 };
}

/** How far the latest move has been drawn, from 0 to 1. It takes all the ticks until the next. */
export function moveProgress(beat: number, alpha: number, speed: Speed): number {
  return (beat + alpha) / TICKS_PER_MOVE[speed];
}

/** Brings a value into [-half, half). */
function wrapAround(value: number, half: number): number {
  return value - 2 * half * Math.floor((value + half) / (2 * half));
}

/**
 * One snake's smooth motion along its cells. A view no longer holds the cell that the tail is
 * leaving, so this remembers it.
 */
export class Glide {
  private cells: readonly number[] = [];
  /** The cells, after the one that the tail is leaving if there is one. */
  private path: readonly number[] = [];
  private moving = false;
  /** Distances along the path. */
  private tail = 0;
  private head = 0;
  private lean: Lean | undefined;
  private size = GRID_SIZE;

  /** From the centre of the tail to the centre of the head, in cells. */
  get length(): number {
    return this.head - this.tail;
  }

  /** The next cells have nothing to do with the last. */
  forget(): void {
    this.cells = [];
  }

  follow(cells: readonly number[], progress: number, lean?: Lean, size = GRID_SIZE): void {
    if (size !== this.size) this.forget();
    this.size = size;
    this.lean = lean;
    if (cells.at(-1) !== this.cells.at(-1) || cells.length !== this.cells.length) {
      // A predicted move may be made again another way, with the tail leaving the same cell.
      const behind = cells.at(-2) === this.cells.at(-2) ? this.path : this.cells;
      const vacated = behind[behind.indexOf(cells[0] ?? -1) - 1];
      this.moving = this.cells.length > 0;
      this.path = vacated === undefined ? cells : [vacated, ...cells];
      this.cells = cells;
    }
    this.tail = this.path.length > cells.length ? progress : 0;
    this.head = this.path.length - 2 + (this.moving ? progress : 1);
  }

  /** The piece of a living snake that is this many cells behind its head. */
  poseAt(behind: number): Pose {
    const distance = Math.max(this.tail, this.head - behind);
    const link = Math.min(Math.floor(distance), this.path.length - 2);
    const along = distance - link;
    const { x, y } = centreOf(at(this.path, link), this.size);
    const angle = this.angleOf(link);
    const bend = wrapAround(angle - this.angleOf(Math.max(0, link - 1)), Math.PI);
    const facing = behind === 0 ? this.lean?.angle : undefined;
    const offset = this.lean?.offset ?? { x: 0, y: 0 };
    const pull = Math.max(0, 1 - behind / LEAN_LENGTH);
    return {
      x: wrapAround(x + along * Math.round(Math.cos(angle)) + pull * offset.x, this.size / 2),
      y: wrapAround(y + along * Math.round(Math.sin(angle)) + pull * offset.y, this.size / 2),
      angle: facing ?? angle - bend * Math.max(0, 1 - along / TURN_DISTANCE),
    };
  }

  private angleOf(link: number): number {
    return angleBetween(at(this.path, link), at(this.path, link + 1), this.size);
  }
}
