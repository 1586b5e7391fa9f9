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

/** A bot's picture of what is in the way. One buffer serves the whole match. */
export class Terrain {
  private readonly cells = new Uint8Array(CELL_COUNT);

  constructor(readonly variant: Variant) {}

  /** Tails count as blocked, since their snake may be about to grow. */
  survey({ snakes }: SnakeView): void {
    this.cells.fill(FREE);
    for (const cell of pillarsOf(this.variant)) this.cells[cell] = BLOCKED;
    for (const snake of snakes) for (const cell of snake.cells) this.cells[cell] = BLOCKED;
  }

  isFree(cell: number): boolean {
    return cell !== OFF_GRID && this.cells[cell] === FREE;
  }

  /** In moves, over an empty board. */
  distance(from: number, to: number): number {
    return this.gap(columnOf(from), columnOf(to)) + this.gap(rowOf(from), rowOf(to));
  }

  /** How many free cells can be reached from a free cell, counting no further than `enough`. */
  roomAround(start: number, enough: number): number {
    const found = [start];
    this.cells[start] = VISITED;
    for (const cell of found) {
      if (found.length >= enough) break;
      for (let direction = 0; direction < DIRECTION_NAMES.length; direction++) {
        const next = neighbour(cell, direction, this.variant);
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
    return this.variant === 'wrap' && direct > GRID_SIZE / 2 ? GRID_SIZE - direct : direct;
  }
}
