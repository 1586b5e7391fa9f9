import {
  CELL_COUNT,
  columnOf,
  DIRECTION_NAMES,
  GRID_SIZE,
  neighbour,
  OFF_GRID,
  rowOf,
} from '../../rules/grid.ts';
import { pillarsOf } from '../../rules/layout.ts';
import type { Variant } from '../../rules/settings.ts';
import type { SnakeView } from '../../rules/view.ts';

const FREE = 0;
const BLOCKED = 1;
const VISITED = 2;

/** A bot's picture of what is in the way. One buffer serves while the board keeps its size. */
export class Terrain {
  size = GRID_SIZE;
  private cells = new Uint8Array(CELL_COUNT);

  constructor(readonly variant: Variant) {}

  /** Tails count as blocked, since their snake may be about to grow. */
  survey({ snakes, size }: SnakeView): void {
    if (size !== this.size) this.cells = new Uint8Array(size * size);
    this.size = size;
    this.cells.fill(FREE);
    for (const cell of pillarsOf(this.variant, size)) this.cells[cell] = BLOCKED;
    for (const snake of snakes) for (const cell of snake.cells) this.cells[cell] = BLOCKED;
  }

  isFree(cell: number): boolean {
    return cell !== OFF_GRID && this.cells[cell] === FREE;
  }

  /** In moves, over an empty board. */
  distance(from: number, to: number): number {
    const { size } = this;
    return (
      this.gap(columnOf(from, size), columnOf(to, size)) +
      this.gap(rowOf(from, size), rowOf(to, size))
    );
  }

  /** How many free cells can be reached from a free cell, counting no further than `enough`. */
  roomAround(start: number, enough: number): number {
    const found = [start];
    this.cells[start] = VISITED;
    for (const cell of found) {
      if (found.length >= enough) break;
      for (let direction = 0; direction < DIRECTION_NAMES.length; direction++) {
        const next = neighbour(cell, direction, this.variant, this.size);
        if (!this.isFree(next)) continue;
        this.cells[next] = VISITED;
        found.push(next);
      }
    }
    for (const cell of found) this.cells[cell] = FREE;
    return found.length < enough ? found.length : enough;
  }

  private gap(one: number, other: number): number {
    const direct = one > other ? one - other : other - one;
    return this.variant === 'wrap' && direct > this.size / 2 ? this.size - direct : direct;
  }
}
