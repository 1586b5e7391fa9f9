import type { PongGameState } from './unified-game-state.ts';

/** What the overlay shows in the match's present mode and phase. */
export interface PongMode {
  /** The seat to point out as "you": the viewer's own, while play is about to begin. */
  readonly markedSeat: number | undefined;
  /** Whether the next point can win the match, while its serve is awaited. */
  readonly matchPoint: boolean;
  /** The hits of a rally under way, once it is long enough to be worth counting. */
  readonly rally: number | undefined;
}

const MIN_COUNTED_RALLY = 3;

/** Its getters read the reactive state, so whatever uses them follows it. */
export function gameMode(state: () => PongGameState): PongMode {
  return {
    get markedSeat() {
      const { phase, seat } = state();
      return phase === 'countdown' ? seat : undefined;
    },
    get matchPoint() {
      const { phase, view, settings } = state();
      const near = view.paddles.some(({ score }) => score === settings.pointsToWin - 1);
      return phase === 'playing' && view.pause > 0 && near;
    },
    get rally() {
      const { phase, view } = state();
      return phase === 'playing' && view.hits >= MIN_COUNTED_RALLY ? view.hits : undefined;
    },
  };
}
