import type { Frame, Stage } from '#shared/bridge/stage';
import { BALL_SIZE } from '../../../../rules/measures.ts';
import type { PongView } from '../../../../rules/view.ts';
import { shownBall } from '../shown.ts';
import { Trail } from '../trail.ts';
import { ON_FLOOR, world, worldPoint } from './world.ts';

/** A ball that is as wide as the rules' square looks smaller than it. */
const DIAMETER = 1.2 * world(BALL_SIZE);
const TRAIL_MS = 420;
const TRAIL_SPOTS = 64;
/** The dots that show where a serve will go, in ticks of its flight. */
const AIM_TICKS = [2.5, 4, 5.5];

/** Draws the ball with its halo and trail. `view` is that of the moment which it is shown in. */
export function ballDrawer(
  stage: Stage,
): (frame: Frame<PongView>, view: PongView, color: string) => void {
  const trail = new Trail(TRAIL_MS);

  return (frame, { pause, ball }, color) => {
    const place = worldPoint(shownBall(frame));
    stage.draw('ball', { ...place, size: DIAMETER, color: stage.palette.text, brightness: 1.5 });
    stage.draw('glow', { ...place, size: 2, color });
    stage.draw('glow', { ...place, size: 8, lift: ON_FLOOR, color, brightness: 0.25 });

    if (pause > 0 || frame.jumped) trail.clear();
    if (pause > 0) {
      for (const ticks of AIM_TICKS) {
        const dot = worldPoint({ x: ball.vx * ticks, y: ball.vy * ticks });
        stage.draw('circle', { ...dot, size: 0.16, color, brightness: 0.8 });
      }
      return;
    }
    trail.add(place, frame.deltaMs);
    for (let index = 0; index < TRAIL_SPOTS; index++) {
      const left = 1 - index / TRAIL_SPOTS;
      const point = trail.pointAt(1 - left);
      if (point)
        stage.draw('glow', { ...point, size: 0.35 + 0.8 * left, color, brightness: 0.24 * left });
    }
  };
}
