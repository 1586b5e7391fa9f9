import type { Stage } from '#shared/bridge/stage';
import { HEIGHT, WIDTH } from '../../../../rules/stack.ts';
import type { BlocksView } from '../../../../rules/view.ts';
import type { Cue } from '../cues.ts';
import { pointIn, type Layout } from '../layout.ts';
import { shownWell } from '../shown-well.ts';
import { Effects } from './effects.ts';
import { drawShaft, drawWell } from './well.ts';

/** Builds the scene and draws every frame. Returns what shows a cue. */
export function drawBlocks(
  stage: Stage<BlocksView>,
  { width, height, placements }: Layout,
): (cue: Cue) => void {
  // No tilt, so that columns stay upright and the overlay's labels line up.
  stage.fit({ width, height });
  for (const [seat, placement] of placements.entries()) drawShaft(stage, placement, seat);
  const effects = new Effects(stage, placements);

  stage.onFrame((frame) => {
    for (const [seat, placement] of placements.entries()) {
      drawWell(stage, placement, shownWell(frame, seat));
      stage.locate(seat, { ...pointIn(placement, WIDTH / 2, HEIGHT), side: 'below' });
    }
    effects.draw(frame.deltaMs);
  });
  return (cue) => {
    effects.show(cue);
  };
}
