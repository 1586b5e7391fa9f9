import { schema, t } from '@colyseus/schema';
import { at } from '#shared/kit/at';
import type { ViewOf } from '#shared/kit/rules';
import { PADDLE_HEIGHT, PADDLE_LIMIT, sideOf } from './measures.ts';

const BallSchema = schema({ x: t.int16(), y: t.int16(), vx: t.int16(), vy: t.int16() }, 'PongBall');

const PaddleSchema = schema(
  {
    y: t.int16(),
    /** The held move: -1 is up, 1 is down and 0 is still. */
    move: t.int8(),
    score: t.uint8(),
    /** The y that it is on its way to, in place of a held move. */
    target: t.int16().optional(),
    /** Between teams: -1 on the left, 1 on the right, and 0 once it has left the match. */
    side: t.int8().optional(),
    /** With a team-mate: -1 keeps to the upper half, and 1 to the lower. */
    half: t.int8().optional(),
  },
  'PongPaddle',
);

export const PongViewSchema = schema(
  {
    /** During a pause it waits at the centre, with the velocity of the coming serve. */
    ball: t.ref(BallSchema),
    paddles: t.array(PaddleSchema),
    /** Paddle hits since the serve. They set the ball's speed. */
    hits: t.uint16(),
    /** Ticks left until the serve. */
    pause: t.uint8(),
  },
  'PongView',
);

/** All that moves. The physics needs nothing else, so it runs on a view as it does on the state. */
export type PongView = ViewOf<typeof PongViewSchema>;
export type Ball = ViewOf<typeof BallSchema>;
export type Paddle = ViewOf<typeof PaddleSchema>;

/** The sign of x on a seat's half of the court; 0 once it has left. */
export const sideIn = ({ paddles }: Pick<PongView, 'paddles'>, seat: number): number =>
  at(paddles, seat).side ?? sideOf(seat);

/** The seat whose paddle meets a ball that comes to one side at this height. */
export function defenderAt(court: Pick<PongView, 'paddles'>, side: number, y: number): number {
  let [nearest, gap] = [0, Infinity];
  for (let seat = 0; seat < court.paddles.length; seat++) {
    const own = Math.abs(at(court.paddles, seat).y - y);
    if (sideIn(court, seat) === side && own < gap) [nearest, gap] = [seat, own];
  }
  return nearest;
}

/** The nearest y to this that a paddle can be at. */
export function withinRange({ half = 0 }: Paddle, y: number): number {
  const [top, bottom] = [
    half > 0 ? PADDLE_HEIGHT / 2 : -PADDLE_LIMIT,
    half < 0 ? -PADDLE_HEIGHT / 2 : PADDLE_LIMIT,
  ];
  return y > bottom ? bottom : y < top ? top : y;
}
