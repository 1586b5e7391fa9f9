import { at } from '#shared/kit/at';
import type { Emit } from '#shared/kit/rules';
import { foldAtWalls, launch, scale, speedAfter } from './flight.ts';
import { BACK_X, FACE_X, PADDLE_SPEED, REACH, WALL_Y } from './measures.ts';
import type { PongEvent, PongInput } from './types.ts';
import { defenderAt, withinRange, type Paddle, type PongView } from './view.ts';

/** The ball's way through one tick, which is cut into `whole` parts; `done` of them have passed. */
interface Sweep {
  court: PongView;
  emit: Emit<PongEvent>;
  done: number;
  whole: number;
}

/** Where a paddle is after `part / whole` of the tick. */
function paddleAt(paddle: Paddle, part: number, whole: number): number {
  const { y, move, target } = paddle;
  const speed =
    target === undefined
      ? move * PADDLE_SPEED
      : Math.max(-PADDLE_SPEED, Math.min(PADDLE_SPEED, target - y));
  return withinRange(paddle, y + scale(speed, part, whole));
}

export function steer(paddle: Paddle, input: PongInput): void {
  paddle.move = 'move' in input ? input.move : 0;
  if ('to' in input) paddle.target = input.to;
  else delete paddle.target;
}

/** Flies on for some parts of the tick, or to its end, minding only the walls. */
function fly(sweep: Sweep, parts: number): void {
  const { ball } = sweep.court;
  const flown = Math.min(parts, sweep.whole - sweep.done);
  const { x, y } = ball;
  const free = y + scale(ball.vy, flown, sweep.whole);
  sweep.done += flown;
  ball.x += scale(ball.vx, flown, sweep.whole);
  ball.y = foldAtWalls(free);
  if (ball.y === free) return;

  const wall = Math.sign(free) * WALL_Y;
  ball.vy = -ball.vy;
  sweep.emit({ type: 'bounce', x: x + scale(ball.x - x, wall - y, free - y), y: wall });
}

/** How far the ball is below a seat's paddle at this moment of the tick. */
function offsetFrom({ court, done, whole }: Sweep, seat: number): number {
  return court.ball.y - paddleAt(at(court.paddles, seat), done, whole);
}

/** How far the ball has to go to a line on the half that it is heading for. */
function distanceTo({ court: { ball } }: Sweep, line: number): number {
  return line - (ball.vx < 0 ? -ball.x : ball.x);
}

function meetFace(sweep: Sweep): void {
  const distance = distanceTo(sweep, FACE_X);
  if (distance <= 0 || distance > sweep.whole) return;
  fly(sweep, distance);

  const { court } = sweep;
  const { ball } = court;
  const seat = defenderAt(sweep.court, Math.sign(ball.vx), ball.y);
  const offset = offsetFrom(sweep, seat);
  if (Math.abs(offset) > REACH) return;
  court.hits++;
  Object.assign(ball, launch(-Math.sign(ball.vx), offset, speedAfter(court.hits)));
  sweep.emit({ type: 'hit', seat, x: ball.x, y: ball.y });
}

/**
 * A ball that missed the face glances off the paddle's end, and flies on to the goal. The gap
 * between the two is least at the start or the end of their passing, so only the end is checked.
 */
function passPaddle(sweep: Sweep): void {
  if (distanceTo(sweep, FACE_X) > 0 || distanceTo(sweep, BACK_X) <= 0) return;
  const { ball } = sweep.court;
  const seat = defenderAt(sweep.court, Math.sign(ball.vx), ball.y);
  const end = Math.sign(offsetFrom(sweep, seat));
  fly(sweep, distanceTo(sweep, BACK_X));

  const overlap = REACH - end * offsetFrom(sweep, seat);
  if (overlap <= 0) return;
  ball.y += end * overlap;
  if (end * ball.vy >= 0) return;
  ball.vy = -ball.vy;
  sweep.emit({ type: 'bounce', x: ball.x, y: ball.y });
}

function flyOn(sweep: Sweep): void {
  fly(sweep, sweep.whole);
}

const legs = [meetFace, passPaddle, flyOn];

/** Sweeps the ball through a tick. It comes before `movePaddles`, whose motion it allows for. */
export function moveBall(court: PongView, { emit }: { emit: Emit<PongEvent> }): void {
  if (court.pause > 0) return;
  // One part for each unit that the ball crosses, so it reaches any line at a whole number of parts.
  const sweep = { court, emit, done: 0, whole: Math.abs(court.ball.vx) };
  for (const leg of legs) leg(sweep);
}

export function movePaddles(court: PongView): void {
  for (const paddle of court.paddles) paddle.y = paddleAt(paddle, 1, 1);
}

export function countDownPause(court: PongView): void {
  if (court.pause > 0) court.pause--;
}
