import { schema, t } from '@colyseus/schema';
import { describeFields } from '#shared/kit/describe';
import type { ViewOf } from '#shared/kit/rules';
import { DIRECTION_NAMES, GRID_SIZE } from './grid.ts';
import { pillarsOf } from './layout.ts';
import { TICKS_PER_MOVE } from './settings.ts';
import type { Snake, SnakeState } from './state.ts';

/** In place of a direction, where no turn waits. */
export const NO_TURN = DIRECTION_NAMES.length;

const SnakeSchema = schema(
  {
    cells: t.array('uint16'),
    nextTurn: t.uint8(),
    laterTurn: t.uint8(),
    score: t.uint16(),
    respawnTick: t.uint32().optional(),
  },
  'Snake',
);
describeFields(SnakeSchema, {
  cells: 'Its cells, tail first and head last. Empty once the snake is out.',
  nextTurn: 'The turn that waits for the next move: 0 up, 1 right, 2 down, 3 left, 4 none.',
  laterTurn: 'The turn that waits for the move after that.',
  score: 'Points from food.',
  respawnTick: 'In a party, the tick at which a snake that is out comes back.',
});

export const SnakeViewSchema = schema(
  {
    beat: t.uint8(),
    size: t.uint8(),
    snakes: t.array(SnakeSchema),
    food: t.array('uint16'),
    walls: t.array('uint16'),
    wraps: t.boolean(),
  },
  'SnakeView',
);
describeFields(SnakeViewSchema, {
  beat: 'Ticks since the snakes last moved. Choose a turn when it is 0.',
  size: "The board's width and height. A cell's number is `row * size + column`, from the top left.",
  snakes: 'By seat.',
  food: 'The cells with food.',
  walls: 'The cells that kill, inside the board.',
  wraps: 'Whether a snake that leaves the board comes in on the other side. If not, it dies.',
});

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
    walls: pillarsOf(state.settings.variant, state.size).slice(),
    wraps: state.settings.variant === 'wrap',
  };
}
