import type { Between } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { MAX_MOVES, type BlocksInput } from '../../../rules/types.ts';
import type { BlocksView } from '../../../rules/view.ts';

/** Moves that were meant for another piece than the one that they would reach stay apart. */
export function joinInputs(earlier: BlocksInput, later: BlocksInput): BlocksInput | undefined {
  const reached = earlier.piece + earlier.moves.filter((move) => move === 'drop').length;
  const moves = [...earlier.moves, ...later.moves];
  if (later.piece !== reached || moves.length > MAX_MOVES) return undefined;
  return { piece: earlier.piece, moves };
}

/** A piece locks by itself after its tick's inputs, so a move for the next must wait a tick. */
export function justLocked({ previous, current }: Between<BlocksView>, seat: number): boolean {
  const before = at(previous.wells, seat);
  return before.rest > 0 && at(current.wells, seat).piece > before.piece;
}
