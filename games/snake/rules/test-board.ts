import { at } from '#shared/kit/at';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { cellAt, DIRECTION_NAMES, neighbour } from './grid.ts';
import { rules } from './index.ts';
import type { SnakeSettings } from './settings.ts';
import type { SnakeEvent, SnakeInput, SnakeState } from './state.ts';
import type { SnakeView } from './view.ts';

type SnakeMatch = Match<SnakeSettings, SnakeState, SnakeInput, SnakeView, SnakeEvent>;

interface Options extends Partial<SnakeSettings> {
  seed?: number;
  timeLimit?: number;
  /** The column and row of a drawing's top left corner. */
  origin?: [number, number];
}

const HEADS = ['A', 'B', 'C', 'D'];
const ARROWS = ['^', '>', 'v', '<'];

/** For tests: a new match, at arcade speed unless told otherwise. */
export function newMatch(seats: number, options: Options = {}): SnakeMatch {
  const { seed = 0, timeLimit, speed = 'arcade', variant, startLength } = options;
  const config = configFor(rules, seats, { settings: { speed, variant, startLength }, timeLimit });
  return new Match(rules, config, new SeededRandom(seedFrom(seed)));
}

/**
 * For tests: a match in the position drawn. `A` to `D` are the seats' heads, each arrow is a piece
 * of body that points the way to its head, and `*` is food.
 */
export function parseBoard(drawing: string, options: Options = {}): SnakeMatch {
  const [left, top] = options.origin ?? [5, 12];
  const marks = new Map<number, string>();
  for (const [row, line] of drawing.trim().split('\n').entries()) {
    for (const [column, mark] of line.trim().split(' ').entries()) {
      marks.set(cellAt(left + column, top + row), mark);
    }
  }
  const cellsMarked = (mark: string): number[] =>
    [...marks.keys()].filter((cell) => marks.get(cell) === mark);
  const bodyUpTo = (cell: number): number[] => {
    const [behind] = DIRECTION_NAMES.flatMap((_, direction) =>
      cellsMarked(at(ARROWS, direction)).filter(
        (other) => neighbour(other, direction, 'wrap') === cell,
      ),
    );
    return behind === undefined ? [cell] : [...bodyUpTo(behind), cell];
  };

  const bodies = HEADS.flatMap(cellsMarked).map(bodyUpTo);
  const match = newMatch(bodies.length, options);
  for (const [seat, snake] of match.state.snakes.entries()) snake.cells = at(bodies, seat);
  match.state.food = cellsMarked('*');
  return match;
}
