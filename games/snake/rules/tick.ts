import type { Context } from '#shared/kit/rules';
import { MAX_FOOD, placeFood, TICKS_PER_FOOD } from './food.ts';
import { headOf } from './grid.ts';
import { moveSnakes } from './move.ts';
import { feedParty, respawnSnakes } from './party.ts';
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

/** Ends the match when no snake is left, or those of only one side of several, which earn the bonus. */
export const endIfDecided: Stage = (state, { emit }) => {
  const { snakes, teams } = state;
  const first = snakes.findIndex(isAlive);
  const isRival = (seat: number): boolean =>
    teams ? teams[seat] !== teams[first] : seat !== first;
  if (
    first >= 0 &&
    (snakes.length === 1 || snakes.some((snake, seat) => isAlive(snake) && isRival(seat)))
  )
    return;
  state.over = true;
  for (const [seat, survivor] of snakes.entries()) {
    if (!isAlive(survivor)) continue;
    survivor.score += SURVIVOR_POINTS;
    emit({ type: 'survived', seat, cell: headOf(survivor.cells) });
  }
};

const stages = [moveOnTheBeat, ageSnakes, spawnFood, endIfDecided];
const partyStages = [moveOnTheBeat, ageSnakes, feedParty, respawnSnakes];

export function playTick(state: SnakeState, context: Context<SnakeEvent>): void {
  state.tick++;
  for (const stage of state.settings.mode === 'party' ? partyStages : stages) stage(state, context);
}
