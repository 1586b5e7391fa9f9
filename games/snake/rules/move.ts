import type { Emit } from '#shared/kit/rules';
import { headingOf, headOf, neighbour, OFF_GRID, turnClockwise, type Direction } from './grid.ts';
import { pillarsOf } from './layout.ts';
import { isAlive, type Snake, type SnakeEvent, type SnakeState } from './state.ts';

const MAX_BUFFERED_TURNS = 2;
const FOOD_POINTS = 1;

/** One living snake's part in a move. */
interface Step {
  seat: number;
  snake: Snake;
  /** The cell that its head enters, or `OFF_GRID`. */
  target: number;
}

/** All that a move reads and changes. */
type Board = Pick<SnakeState, 'snakes' | 'food' | 'settings' | 'size'>;

type Stage = (steps: readonly Step[], state: Board, emit: Emit<SnakeEvent>) => void;

/** Keeps a turn for a coming move, unless it is no turn, a reversal or one too many. */
export function bufferTurn(snake: Snake, direction: Direction, size?: number): void {
  if (!isAlive(snake) || snake.turns.length >= MAX_BUFFERED_TURNS) return;
  const heading = snake.turns.at(-1) ?? headingOf(snake.cells, size);
  if (direction !== heading && direction !== turnClockwise(heading, 2)) snake.turns.push(direction);
}

export function removeSnake(snake: Snake, seat: number, emit: Emit<SnakeEvent>): void {
  emit({ type: 'died', seat, cell: headOf(snake.cells) });
  snake.cells = [];
  snake.turns = [];
}

function turnSnakes({ snakes, settings, size }: Board): Step[] {
  const steps: Step[] = [];
  snakes.forEach((snake, seat) => {
    if (!isAlive(snake)) return;
    const direction = snake.turns.shift() ?? headingOf(snake.cells, size);
    const target = neighbour(headOf(snake.cells), direction, settings.variant, size);
    steps.push({ seat, snake, target });
  });
  return steps;
}

function isHeadOn(step: Step, steps: readonly Step[]): boolean {
  for (const other of steps) if (other !== step && other.target === step.target) return true;
  return false;
}

function isOnABody(cell: number, steps: readonly Step[]): boolean {
  for (const { snake } of steps) if (snake.cells.includes(cell)) return true;
  return false;
}

/** A snake that eats keeps its tail. Food that two heads reach at once feeds neither. */
const feedOrLiftTails: Stage = (steps, { food }, emit) => {
  for (const step of steps) {
    const { seat, snake, target } = step;
    const meal = food.indexOf(target);
    if (meal < 0 || isHeadOn(step, steps)) {
      snake.cells.shift();
      continue;
    }
    food.splice(meal, 1);
    snake.score += FOOD_POINTS;
    emit({ type: 'ate', seat, cell: target });
  }
};

/** Finds every crash before it removes any snake, so seat order never matters. */
const removeCrashed: Stage = (steps, { settings, size }, emit) => {
  const pillars = pillarsOf(settings.variant, size);
  const crashed = steps.filter(
    (step) =>
      step.target === OFF_GRID ||
      pillars.includes(step.target) ||
      isHeadOn(step, steps) ||
      isOnABody(step.target, steps),
  );
  for (const { snake, seat } of crashed) removeSnake(snake, seat, emit);
};

const advanceHeads: Stage = (steps) => {
  for (const { snake, target } of steps) if (isAlive(snake)) snake.cells.push(target);
};

const stages = [feedOrLiftTails, removeCrashed, advanceHeads];

/** Moves all living snakes one cell, at once. */
export function moveSnakes(state: Board, emit: Emit<SnakeEvent>): void {
  const steps = turnSnakes(state);
  for (const stage of stages) stage(steps, state, emit);
}
