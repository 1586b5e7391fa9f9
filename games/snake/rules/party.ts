import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Context, Party } from '#shared/kit/rules';
import { MAX_FOOD, placeFood } from './food.ts';
import { cellAt, DIRECTION_NAMES, GRID_SIZE, neighbour, OFF_GRID, renumber } from './grid.ts';
import { pillarsOf } from './layout.ts';
import { removeSnake } from './move.ts';
import { isAlive, type Snake, type SnakeEvent, type SnakeState } from './state.ts';

const RESPAWN_TICKS = 60;
const CELLS_PER_SNAKE = 160;
const SIZE_STEP = 10;
/** Free cells ahead of a new snake: about a second's way. */
const CLEAR_LANE = 9;
/** A crowded board is tried again at the next tick. */
const SPAWN_TRIES = 20;

const crowdOf = ({ snakes }: SnakeState): number =>
  snakes.filter(({ forfeited }) => !forfeited).length;
const foodWanted = (state: SnakeState): number => MAX_FOOD + crowdOf(state);

/** The board never shrinks, or it would cut snakes off. */
function growBoard(state: SnakeState): void {
  const from = state.size ?? GRID_SIZE;
  let size = from;
  while (size * size < crowdOf(state) * CELLS_PER_SNAKE) size += SIZE_STEP;
  state.size = size;
  state.food = state.food.map((cell) => renumber(cell, from, size));
  for (const snake of state.snakes)
    snake.cells = snake.cells.map((cell) => renumber(cell, from, size));
}

function spawn(
  { snakes, food, settings, size = GRID_SIZE }: SnakeState,
  snake: Snake,
  random: Random,
): void {
  const taken = new Set([
    ...food,
    ...pillarsOf(settings.variant, size),
    ...snakes.flatMap(({ cells }) => cells),
    OFF_GRID,
  ]);
  const length = settings.startLength + CLEAR_LANE;
  for (let tries = 0; tries < SPAWN_TRIES; tries++) {
    const direction = random.int(DIRECTION_NAMES.length);
    const [along, across] = [random.int(size - length + 1), 1 + random.int(size - 2)];
    const start = [
      cellAt(across, size - 1 - along, size),
      cellAt(along, across, size),
      cellAt(across, along, size),
      cellAt(size - 1 - along, across, size),
    ];
    const lane = [at(start, direction)];
    while (lane.length < length)
      lane.push(neighbour(at(lane, lane.length - 1), direction, 'walled', size));
    if (lane.some((cell) => taken.has(cell))) continue;
    snake.cells = lane.slice(0, settings.startLength);
    delete snake.respawnTick;
    return;
  }
}

export function respawnSnakes(state: SnakeState, { random }: Pick<Context, 'random'>): void {
  for (const snake of state.snakes) {
    if (isAlive(snake) || snake.forfeited) continue;
    snake.respawnTick ??= state.tick + RESPAWN_TICKS;
    if (state.tick >= snake.respawnTick) spawn(state, snake, random);
  }
}

export function feedParty(state: SnakeState, { random }: Pick<Context, 'random'>): void {
  if (state.food.length < foodWanted(state)) placeFood(state, random);
}

const newSnake = (tick: number): Snake => ({
  cells: [],
  turns: [],
  score: 0,
  ticksLived: 0,
  forfeited: false,
  respawnTick: tick,
});

export function setUpParty(state: SnakeState, seats: number, random: Random): void {
  state.snakes = Array.from({ length: seats }, () => newSnake(0));
  growBoard(state);
  respawnSnakes(state, { random });
  for (let count = foodWanted(state); count > 0; count--) placeFood(state, random);
}

export const party: Party<SnakeState, SnakeEvent> = {
  /** They wait as after a crash, which gives their screen time to show the board. */
  join(state, seat) {
    const { score = 0, ticksLived = 0 } = state.snakes[seat] ?? {};
    state.snakes[seat] = { ...newSnake(state.tick + RESPAWN_TICKS), score, ticksLived };
    growBoard(state);
  },

  leave(state, seat, { emit }) {
    const snake = at(state.snakes, seat);
    snake.forfeited = true;
    delete snake.respawnTick;
    if (isAlive(snake)) removeSnake(snake, seat, emit);
    state.over = crowdOf(state) === 0;
  },
};
