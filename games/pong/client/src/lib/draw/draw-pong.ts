import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { seatToward } from '../../../../rules/measures.ts';
import type { PongEvent } from '../../../../rules/types.ts';
import type { PongView } from '../../../../rules/view.ts';
import { paddleYAt } from '../interpolate.ts';
import { BallMesh } from './ball.ts';
import { buildCourt, RAIL, spread } from './court.ts';
import { Glows } from './glows.ts';
import { PaddleMesh } from './paddle.ts';
import { FLOOR_Z, HEIGHT, WIDTH, world, worldPoint } from './world.ts';

const TILT = 0.2;
const RAIL_GLOWS = 7;
const POINT_SHAKE = 0.5;
const BURSTS = {
  bounce: { count: 6, lifeMs: 300, speed: 4, randomness: 0.6, size: 0.12 },
  hit: { count: 14, lifeMs: 420, speed: 7, randomness: 0.6, size: 0.16 },
  point: { count: 70, lifeMs: 1100, speed: 13, randomness: 0.8, size: 0.15 },
};

/** Builds the scene and draws every frame. Returns what shows an event. */
export function drawPong(stage: Stage<PongView>): (event: PongEvent) => void {
  const { scene, palette } = stage;
  stage.fit({ width: WIDTH + 2 * RAIL, height: HEIGHT + 2 * RAIL, tilt: TILT });
  buildCourt(stage);
  const paddles = [new PaddleMesh(stage, 0), new PaddleMesh(stage, 1)];
  const ball = new BallMesh(stage);
  const glows = new Glows(scene);
  const white = Color3.FromHexString(palette.text);
  const railGlow = {
    z: FLOOR_Z - 0.05,
    width: WIDTH / 2,
    height: 2,
    color: Color3.FromHexString(palette.secondary),
    strength: 0.3,
  };
  const railGlows = spread(2, HEIGHT).flatMap((y) =>
    spread(RAIL_GLOWS, WIDTH / RAIL_GLOWS).map((x) => ({ ...railGlow, x, y })),
  );

  stage.onFrame((frame) => {
    for (const glow of railGlows) glows.add(glow);
    for (const [seat, paddle] of paddles.entries()) {
      paddle.draw(-world(paddleYAt(frame, seat)), frame.deltaMs, glows);
    }
    // The ball wears the colour of whoever hit it last.
    const { hits, ball: flight } = frame.current;
    ball.draw(frame, hits > 0 ? at(paddles, seatToward(-flight.vx)).color : white, glows);
    glows.flush();
  });

  return (event) => {
    const color = event.type === 'bounce' ? palette.secondary : at(palette.seats, event.seat);
    const { x, y } = worldPoint(event);
    const onCourt = Math.max(-WIDTH / 2, Math.min(WIDTH / 2, x));
    stage.burst({ ...BURSTS[event.type], x: onCourt, y, color });
    if (event.type === 'hit') at(paddles, event.seat).strike();
    if (event.type !== 'point') return;
    at(paddles, event.seat).score();
    stage.shake(POINT_SHAKE);
  };
}
