import { at } from '#shared/kit/at';
import { isAlive } from '../../../rules/state.ts';
import type { SnakeGameState } from './unified-game-state.ts';

/** What the person at the screen is doing. */
type SnakeMode = 'gettingReady' | 'steering' | 'out' | 'watching';

/** It reads the reactive state, so a `$derived` that calls it stays current. */
export function modeOf({ seat, phase, view }: SnakeGameState): SnakeMode {
  if (seat === undefined || phase === 'waiting' || phase === 'finished') return 'watching';
  if (phase === 'countdown') return 'gettingReady';
  return isAlive(at(view.snakes, seat)) ? 'steering' : 'out';
}
