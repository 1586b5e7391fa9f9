import { schema, t } from '@colyseus/schema';
import { at } from '#shared/kit/at';
import { describeFields } from '#shared/kit/describe';
import type { ViewOf } from '#shared/kit/rules';
import { PADDLE_HEIGHT, PADDLE_LIMIT, PADDLE_SPEED, PADDLE_X, sideOf, WALL_Y } from './measures.ts';

const BallSchema = schema({ x: t.int16(), y: t.int16(), vx: t.int16(), vy: t.int16() }, 'PongBall');
describeFields(BallSchema, {
  x: `From the centre, to the right. The paddles are at ±${PADDLE_X}.`,
  y: `From the centre, downwards. The ball bounces at ±${WALL_Y}.`,
  vx: 'How far x moves in a tick.',
  vy: 'How far y moves in a tick.',
});

const PaddleSchema = schema(
  {
    y: t.int16(),
    move: t.int8(),
    score: t.uint8(),
    target: t.int16().optional(),
    side: t.int8().optional(),
    half: t.int8().optional(),
  },
  'PongPaddle',
);
describeFields(PaddleSchema, {
  y: `Of its middle. It is ${PADDLE_HEIGHT} high, and moves ${PADDLE_SPEED} a tick.`,
  move: 'The held move: -1 is up, 1 is down and 0 is still.',
  score: 'Points won.',
  target: 'The y that it is on its way to, in place of a held move.',
  side: 'Between teams: -1 on the left, 1 on the right, and 0 once it has left the match.',
  half: 'With a team-mate: -1 keeps to the upper half, and 1 to the lower.',
});

export const PongViewSchema = schema(
  {
    ball: t.ref(BallSchema),
    paddles: t.array(PaddleSchema),
    hits: t.uint16(),
    pause: t.uint8(),
  },
  'PongView',
);
describeFields(PongViewSchema, {
  ball: 'During a pause it waits at the centre, with the velocity of the coming serve.',
  paddles: 'By seat. With no teams, seat 0 is on the left.',
  hits: "Paddle hits since the serve. They set the ball's speed.",
  pause: 'Ticks left until the serve.',
});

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
