import type { Wait } from '#shared/kit/rules';
import type { PlayContext } from '../events.ts';
import { choiceOf, opponentOf, playerAt, type Choice, type MantimonState } from '../state.ts';
import { endMatch } from '../win-conditions.ts';
import { execute } from './execute.ts';

const TIMEOUTS_TO_FORFEIT = 3;

function isInTurn(state: MantimonState, seat: number): boolean {
  return seat === state.current && state.phase === 'main';
}

/** A player's own choices in the main phase share the turn's timer. Any other has its own. */
export function waitingOn(state: MantimonState): Wait[] {
  const { turn, choice } = state.rules.timers;
  const turnWait = { seat: state.current, key: `turn ${state.turn}`, seconds: turn };
  if (state.choices.length === 0) return [turnWait];
  return state.choices.map(({ seat, id }) =>
    isInTurn(state, seat) ? turnWait : { seat, key: `choice ${id}`, seconds: choice },
  );
}

/** The first options; as many as allowed where more is plainly better. */
function defaultPicks({ kind, min, max }: Choice): number[] {
  return [...Array<undefined>(kind === 'placement' || kind === 'bonusDraw' ? max : min).keys()];
}

/** Takes the default of an open choice, and passes if it was the turn that ran out. */
export function timeOut(state: MantimonState, seat: number, context: PlayContext): void {
  context.emit({ type: 'timedOut', seat });
  if (++playerAt(state, seat).timeouts >= TIMEOUTS_TO_FORFEIT) {
    endMatch(state, opponentOf(seat), 'timeouts', context);
    return;
  }
  const wholeTurn = isInTurn(state, seat);
  let choice = choiceOf(state, seat);
  while (choice) {
    execute(state, seat, { type: 'choose', picks: defaultPicks(choice) }, context);
    choice = wholeTurn ? choiceOf(state, seat) : undefined;
  }
  // If the opponent still has to choose, the end of the turn waits on the agenda behind that.
  if (wholeTurn && !state.result) execute(state, seat, { type: 'pass' }, context);
}
