import type { Action } from '../../../rules/actions.ts';
import { imagine } from '../../../rules/imagine.ts';
import { legalActions } from '../../../rules/legal-actions.ts';
import { choiceOf, type Choice, type MantimonState } from '../../../rules/state.ts';
import type { MantimonGameState } from './unified-game-state.ts';

/** What the table shows and allows in the match's present mode and phase. */
export interface TableMode {
  /** The match as far as the viewer can see it. */
  readonly state: MantimonState;
  /** The seat whose hand the viewer holds, if any. */
  readonly seat: number | undefined;
  /** The seat on the viewer's side of the table. */
  readonly near: number;
  readonly legal: readonly Action[];
  readonly choice: Choice | undefined;
  readonly coached: boolean;
}

/** Its getters read the reactive state, so whatever uses them follows it. */
export function gameMode(game: () => MantimonGameState): TableMode {
  const seat = $derived(game().private ? game().seat : undefined);
  const state = $derived.by(() => {
    const { view, private: own, settings, content } = game();
    return imagine({ public: view, ...(own && { private: own }) }, seat, settings, content);
  });
  const mover = $derived(game().phase === 'playing' && !state.result ? seat : undefined);
  const legal = $derived(mover === undefined ? [] : legalActions(state, mover));
  return {
    get state() {
      return state;
    },
    get seat() {
      return seat;
    },
    get near() {
      return game().seat ?? 0;
    },
    get legal() {
      return legal;
    },
    get choice() {
      return mover === undefined ? undefined : choiceOf(state, mover);
    },
    get coached() {
      return mover !== undefined && game().settings.campaign === 'lesson';
    },
  };
}
