import { schema, t } from '@colyseus/schema';
import type { ViewOf } from '#shared/kit/rules';
import { DIRECTION_NAMES, GRID_SIZE } from './grid.ts';
import { TICKS_PER_MOVE } from './settings.ts';
import type { Snake, SnakeState } from './state.ts';

/** In place of a direction, where no turn waits. */
export const NO_TURN = DIRECTION_NAMES.length;

const SnakeSchema = schema(
  {
    /** Tail first, so a move is one shift and one push. Empty once the snake is out. */
    cells: t.array('uint16'),
    /** The directions of the next move and the one after it, or `NO_TURN`. */
    nextTurn: t.uint8(),
    laterTurn: t.uint8(),
    score: t.uint16(),
    /** In a party, the tick at which a snake that is out comes back. */
    respawnTick: t.uint32().optional(),
  },
  'Snake',
);

export const SnakeViewSchema = schema(
  {
    /** Ticks since the snakes last moved. */
    beat: t.uint8(),
    /** The board's width and height. A cell's number is `row * size + column`, from the top left. */
    size: t.uint8(),
    snakes: t.array(SnakeSchema),
    food: t.array('uint16'),
  },
  'SnakeView',
);

export type SnakeView = ViewOf<typeof SnakeViewSchema>;

export function beatOf({ tick, settings }: SnakeState): number {
  return tick % TICKS_PER_MOVE[settings.speed];
}

export function snakeViewOf({
  cells,
  turns,
  score,
  respawnTick,
}: Snake): SnakeView['snakes'][number] {
  return {
    cells: cells.slice(),
    nextTurn: turns[0] ?? NO_TURN,
    laterTurn: turns[1] ?? NO_TURN,
    score,
    respawnTick,
  };
}

export function viewOf(state: SnakeState): SnakeView {
  return {
    beat: beatOf(state),
    size: state.size ?? GRID_SIZE,
    snakes: state.snakes.map(snakeViewOf),
    food: state.food.slice(),
  };
}
