import * as z from 'zod';
import { invalidInjection } from '#shared/kit/match';
import type { Injection } from '#shared/kit/rules';
import { placeFood } from './food.ts';
import type { SnakeEvent, SnakeState } from './state.ts';

const SHOWER_FOOD = 12;
/** Showers stop here, before food hides the snakes. */
const MAX_SHOWERED_FOOD = 48;

const foodShower: Injection<SnakeState, SnakeEvent, { count: number }> = {
  parameters: z.strictObject({
    count: z.int().min(1).max(MAX_SHOWERED_FOOD).default(SHOWER_FOOD),
  }),
  refusal: ({ food }) =>
    food.length < MAX_SHOWERED_FOOD ? undefined : invalidInjection('the board holds no more food'),
  apply(state, { count }, { random }) {
    const falling = Math.min(count, MAX_SHOWERED_FOOD - state.food.length);
    for (let placed = 0; placed < falling; placed++) placeFood(state, random);
  },
};

const foodShuffle: Injection<SnakeState, SnakeEvent> = {
  parameters: z.strictObject({}),
  refusal: ({ food }) => (food.length > 0 ? undefined : invalidInjection('there is no food')),
  apply(state, _, { random }) {
    const { length } = state.food.splice(0);
    for (let placed = 0; placed < length; placed++) placeFood(state, random);
  },
};

export const injections = { foodShower, foodShuffle };
