import { at } from '#shared/kit/at';
import type { Views } from '#shared/kit/rules';
import { DIRECTION_NAMES } from './grid.ts';
import { bufferTurn, moveSnakes } from './move.ts';
import { TICKS_PER_MOVE, type SnakeSettings } from './settings.ts';
import type { Snake, SnakeInput } from './state.ts';
import { NO_TURN, snakeViewOf, type SnakeView } from './view.ts';

/**
 * Each snake moves as if it were alone. Where the others will be is only a guess, and a guess must
 * neither kill the player's snake nor take its food.
 */
export function predict(
  { public: view }: Views<SnakeView>,
  seat: number,
  inputs: readonly SnakeInput[],
  settings: SnakeSettings,
): void {
  const snakes = view.snakes.map(({ cells, nextTurn, laterTurn, score, respawnTick }): Snake => {
    const turns = [nextTurn, laterTurn].filter((turn) => turn !== NO_TURN);
    return { cells, turns, score, respawnTick, ticksLived: 0, forfeited: false };
  });
  const own = at(snakes, seat);
  for (const { turn } of inputs) bufferTurn(own, DIRECTION_NAMES.indexOf(turn), view.size);

  view.beat = (view.beat + 1) % TICKS_PER_MOVE[settings.speed];
  if (view.beat === 0) {
    for (const snake of new Set([own, ...snakes])) {
      moveSnakes({ snakes: [snake], food: view.food, settings, size: view.size }, () => undefined);
    }
  }
  view.snakes = snakes.map(snakeViewOf);
}
