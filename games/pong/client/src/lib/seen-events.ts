import type { Stage } from '#shared/bridge/stage';
import { FACE_X, GOAL_X } from '../../../rules/measures.ts';
import type { PongEvent } from '../../../rules/types.ts';
import { defenderAt, type PongView } from '../../../rules/view.ts';
import { flightAt } from './interpolate.ts';
import { ballMoment, shownBall } from './shown.ts';

interface Source {
  stage: Pick<Stage<PongView>, 'onFrame'>;
  onEvent(listener: (event: PongEvent) => void): void;
}

/**
 * Hears each event when it is seen. A predicted ball hits and bounces before the server tells of
 * it, so those come from the ball as it is shown. A point is always the server's.
 */
export function onSeenEvent(bridge: Source, listener: (event: PongEvent) => void): void {
  let last: ReturnType<typeof flightAt> | undefined;
  bridge.onEvent((event) => {
    if (!last || event.type === 'point') listener(event);
  });
  bridge.stage.onFrame((frame) => {
    const before = last;
    last = frame.predicted && flightAt(ballMoment(frame));
    if (!before || !last || before.view.pause > 0 || last.view.pause > 0) return;
    if (last.view.hits > before.view.hits) {
      const [side, { y }] = [-Math.sign(last.view.ball.vx), shownBall(frame)];
      listener({ type: 'hit', seat: defenderAt(last.view, side, y), x: side * FACE_X, y });
    } else if (last.falling !== before.falling) {
      const place = shownBall(frame);
      if (Math.abs(place.x) < GOAL_X) listener({ type: 'bounce', ...place });
    }
  });
}
