import { layoutOf, type Layout } from '../lib/layout.ts';
import type { BlocksGameState } from './unified-game-state.ts';

/** What the overlay shows in the match's present mode. */
export interface BlocksMode {
  /** A player's own well is large. A spectator or a replay has them all equal. */
  readonly layout: Layout;
}

/** Its getter reads the reactive state, so whatever uses it follows it. */
export function gameMode(state: () => BlocksGameState): BlocksMode {
  return {
    get layout() {
      const { seats, seat } = state();
      return layoutOf(seats.length, seat);
    },
  };
}
