import { at } from '#shared/kit/at';
import type { Views } from '#shared/kit/rules';
import { lock, type Side } from './lock.ts';
import type { BlocksInput } from './types.ts';
import type { BlocksView } from './view.ts';
import { ageWell, playMove } from './well.ts';

function unheard(): void {
  // What happens beyond the well is the server's to tell.
}

function sideOf({ wells }: BlocksView, seat: number): Side {
  return { seat, well: at(wells, seat), emit: unheard, send: unheard };
}

/** Plays an input on a view, in place and with no time passing, as the rules would. */
function predictInput(view: BlocksView, seat: number, { piece, moves }: BlocksInput): void {
  const side = sideOf(view, seat);
  if (piece === side.well.piece) for (const move of moves) playMove(side, move);
}

/**
 * One's own well is exact but for its last preview, which only the server can draw. The others'
 * pieces fall but never lock, since a guess must not seem to end their match.
 */
export function predict(
  { public: view }: Views<BlocksView>,
  seat: number,
  inputs: readonly BlocksInput[],
): void {
  for (const input of inputs) predictInput(view, seat, input);
  view.tick++;
  for (const each of view.wells.keys()) {
    const side = sideOf(view, each);
    if (ageWell(view, side) && each === seat) lock(side);
  }
}
