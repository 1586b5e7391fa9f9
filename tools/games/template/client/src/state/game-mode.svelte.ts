import type { GameState } from './unified-game-state.ts';

/** Whether the viewer is about to play, rather than playing or watching. */
export const isGettingReady = ({ phase, seat }: GameState): boolean =>
  phase === 'countdown' && seat !== undefined;
