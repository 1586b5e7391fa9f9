import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import type { PongEvent } from '../../../../rules/types.ts';
import { sideIn, type PongView } from '../../../../rules/view.ts';
import { flightAt } from '../interpolate.ts';
import { ballMoment, shownPaddleY } from '../shown.ts';
import { ballDrawer } from './ball.ts';
import { drawCourt, RAIL } from './court.ts';
import { Paddle } from './paddle.ts';
import { HEIGHT, WIDTH, world, worldPoint } from './world.ts';

const TILT = 0.5;
const SHAKES = { hit: 0.12, point: 0.6 };
const BURSTS = {
  bounce: { count: 6, lifeMs: 300, speed: 4, randomness: 0.6, size: 0.12, ripple: 1 },
  hit: { count: 14, lifeMs: 420, speed: 7, randomness: 0.6, size: 0.14, ripple: 2 },
  point: { count: 90, lifeMs: 1100, speed: 15, randomness: 0.8, size: 0.16, ripple: 7 },
};

/** Builds the scene and draws every frame. Returns what shows an event. */
export function drawPong(stage: Stage<PongView>, first: PongView): (event: PongEvent) => void {
  const { palette } = stage;
  stage.fit({ width: WIDTH + 2 * RAIL, height: HEIGHT + 2 * RAIL, tilt: TILT });
  const paddles = first.paddles.map((_, seat) => new Paddle(stage, seat, sideIn(first, seat)));
  const colorOf = (side: number): string =>
    paddles.find((paddle) => paddle.side === side)?.color ?? palette.text;
  drawCourt(stage, colorOf);
  const drawBall = ballDrawer(stage);

  stage.onFrame((frame) => {
    for (const [seat, paddle] of paddles.entries()) {
      const { score } = at(frame.current.paddles, seat);
      if (sideIn(frame.current, seat) !== 0)
        paddle.draw(-world(shownPaddleY(frame, seat)), score, frame.deltaMs);
    }
    // The ball wears the colour of whoever hit it last.
    const { view } = flightAt(ballMoment(frame));
    const color = view.hits > 0 ? colorOf(-Math.sign(view.ball.vx)) : palette.text;
    drawBall(frame, view, color);
  });

  return (event) => {
    const color = event.type === 'bounce' ? palette.secondary : at(palette.seats, event.seat);
    const { x, y } = worldPoint(event);
    const onCourt = Math.max(-WIDTH / 2, Math.min(WIDTH / 2, x));
    stage.burst({ ...BURSTS[event.type], x: onCourt, y, color });
    if (event.type === 'bounce') return;
    stage.shake(SHAKES[event.type]);
    if (event.type === 'hit') at(paddles, event.seat).strike();
    else at(paddles, event.seat).score();
  };
}
