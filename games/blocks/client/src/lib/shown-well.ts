import type { Frame } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import type { BlocksView, Well } from '../../../rules/view.ts';

/** Pieces move by whole cells: one's own well is the predicted one, and others keep to their events. */
export function shownWell(frame: Frame<BlocksView>, seat: number): Well {
  if (frame.predicted?.seat === seat) return at(frame.predicted.current.wells, seat);
  return at((frame.alpha < 1 ? frame.previous : frame.current).wells, seat);
}
