import type { Context } from '#shared/kit/rules';
import { MAX_FOOD, placeFood, TICKS_PER_FOOD } from './food.ts';
import { headOf } from './grid.ts';
import { moveSnakes } from './move.ts';
import { isAlive, type SnakeEvent, type SnakeState } from './state.ts';
import { beatOf } from './view.ts';

const SURVIVOR_POINTS = 5;

type Stage = (state: SnakeState, context: Context<SnakeEvent>) => void;

const moveOnTheBeat: Stage = (state, { emit }) => {
  if (beatOf(state) === 0) moveSnakes(state, emit);
};

const ageSnakes: Stage = ({ snakes }) => {
  for (const snake of snakes) if (isAlive(snake)) snake.ticksLived++;
};

const spawnFood: Stage = (state, { random }) => {
  if (state.tick % TICKS_PER_FOOD === 0 && state.food.length < MAX_FOOD) placeFood(state, random);
};

/** Ends the match when no snake is left, or only one of several, which earns the bonus. */
export const endIfDecided: Stage = (state, { emit }) => {
  const living = state.snakes.filter(isAlive);
  const [survivor] = living;
  if (!survivor) {
    state.over = true;
  } else if (living.length === 1 && state.snakes.length > 1) {
    state.over = true;
    survivor.score += SURVIVOR_POINTS;
    emit({ type: 'survived', seat: state.snakes.indexOf(survivor), cell: headOf(survivor.cells) });
  }
};

const stages = [moveOnTheBeat, ageSnakes, spawnFood, endIfDecided];

export function playTick(state: SnakeState, context: Context<SnakeEvent>): void {
  state.tick++;
  for (const stage of stages) stage(state, context);
}
