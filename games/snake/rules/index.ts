import { at } from '#shared/kit/at';
import type { Rules } from '#shared/kit/rules';
import { rankSeats, rankTeams } from '#shared/kit/standings';
import { MAX_FOOD, placeFood } from './food.ts';
import { DIRECTION_NAMES } from './grid.ts';
import { injections } from './injections.ts';
import { startBodies } from './layout.ts';
import { bufferTurn, removeSnake } from './move.ts';
import { party, setUpParty } from './party.ts';
import { predict } from './predict.ts';
import { settingsShape, type SnakeSettings } from './settings.ts';
import { inputShape, isAlive, type SnakeEvent, type SnakeInput, type SnakeState } from './state.ts';
import { endIfDecided, playTick } from './tick.ts';
import { SnakeViewSchema, viewOf, type SnakeView } from './view.ts';

const MAX_SEATS = 4;

export const rules: Rules<SnakeSettings, SnakeState, SnakeInput, SnakeView, SnakeEvent> = {
  id: 'snake',
  version: 1,
  ticksPerSecond: 20,
  defaultTimeLimit: 180,
  settings: settingsShape,
  input: inputShape,
  viewSchema: SnakeViewSchema,

  setup({ seats, settings, teams }, random) {
    const state: SnakeState = {
      settings,
      tick: 0,
      snakes: [],
      food: [],
      over: false,
      ...(teams && { teams }),
    };
    if (settings.mode === 'party') {
      setUpParty(state, seats, random);
      return state;
    }
    if (seats < 1 || seats > MAX_SEATS) {
      throw new RangeError(`Snake has 1 to ${String(MAX_SEATS)} seats, not ${String(seats)}.`);
    }
    // Three snakes cannot sit evenly round a square, so the corners are drawn by lot.
    state.snakes = random
      .shuffle(startBodies(seats, settings.startLength))
      .map((cells) => ({ cells, turns: [], score: 0, ticksLived: 0, forfeited: false }));

    for (let count = 0; count < MAX_FOOD; count++) placeFood(state, random);
    return state;
  },

  // A turn that cannot be used is ignored, so that mashing keys earns no error.
  refusal: () => undefined,

  apply(state, command, context) {
    switch (command.type) {
      case 'input':
        bufferTurn(
          at(state.snakes, command.seat),
          DIRECTION_NAMES.indexOf(command.input.turn),
          state.size,
        );
        return;
      case 'tick':
        playTick(state, context);
        return;
      case 'forfeit': {
        if (state.settings.mode === 'party') {
          party.leave(state, command.seat, context);
          return;
        }
        const snake = at(state.snakes, command.seat);
        snake.forfeited = true;
        if (isAlive(snake)) removeSnake(snake, command.seat, context.emit);
        endIfDecided(state, context);
        return;
      }
      case 'timeout':
        return;
      case 'timeUp':
        state.over = true;
    }
  },

  view: viewOf,
  predict,
  injections,
  party,
  surprises: ['died'],
  ending: ({ snakes }) => (snakes.some(isAlive) ? 'endings.survivor' : 'endings.crash'),

  outcome({ over, snakes, teams, settings }) {
    if (!over) return undefined;
    if (settings.mode === 'party')
      return rankSeats(snakes.map(({ score }) => ({ score, merits: [score] })));
    // A team is last only when all of it has forfeited.
    const stays = (seat: number): boolean =>
      snakes.some(
        ({ forfeited }, other) =>
          !forfeited && (teams ? teams[other] === teams[seat] : other === seat),
      );
    const seats = snakes.map(({ score, ticksLived }, seat) => ({
      score,
      merits: [stays(seat) ? 0 : -1, score, ticksLived],
    }));
    return rankTeams(seats, teams);
  },
};
