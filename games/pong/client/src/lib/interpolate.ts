import type { Between } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { foldAtWalls } from '../../../rules/flight.ts';
import { FACE_X, WALL_Y } from '../../../rules/measures.ts';
import type { Ball, PongView } from '../../../rules/view.ts';

export interface Point {
  x: number;
  y: number;
}

type Moment = Between<PongView>;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

function flown({ x, y, vx, vy }: Ball, ticks: number): Point {
  return { x: x + vx * ticks, y: foldAtWalls(y + vy * ticks) };
}

export function paddleYAt({ previous, current, alpha }: Moment, seat: number): number {
  return mix(at(previous.paddles, seat).y, at(current.paddles, seat).y, alpha);
}

/**
 * Where the ball is between two ticks. A straight line would cut the corner of every bounce, so it
 * is flown on from the earlier view and back from the later one.
 */
export function ballAt({ previous, current, alpha }: Moment): Point {
  const before = flown(previous.ball, previous.pause > 0 ? 0 : alpha);
  // After a point it flies out, and only then appears at the centre.
  if (current.pause > 0) return alpha < 1 ? before : flown(current.ball, 0);
  if (previous.pause > 0) return { x: current.ball.x * alpha, y: current.ball.y * alpha };

  const after = flown(current.ball, alpha - 1);
  const returned = previous.ball.vx * current.ball.vx < 0;
  if (returned) return Math.abs(before.x) < FACE_X ? before : after;
  return { x: mix(before.x, after.x, alpha), y: mix(before.y, after.y, alpha) };
}

/** Whether a paddle has sent the ball back between the earlier tick and this moment. */
export function justReturned({ previous, current, alpha }: Moment): boolean {
  return current.hits > previous.hits && Math.abs(flown(previous.ball, alpha).x) >= FACE_X;
}

/** The view whose rally and direction hold at this moment, and whether the ball is going down. */
export function flightAt(moment: Moment): { view: PongView; falling: boolean } {
  const { previous, current, alpha } = moment;
  if (justReturned(moment)) return { view: current, falling: current.ball.vy > 0 };
  const { y, vy } = previous.ball;
  const offWall = Math.abs(y + vy * alpha) > WALL_Y;
  return { view: previous, falling: vy > 0 !== offWall };
}
