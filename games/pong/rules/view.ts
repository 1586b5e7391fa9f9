import { schema, t } from '@colyseus/schema';
import type { ViewOf } from '#shared/kit/rules';

const BallSchema = schema({ x: t.int16(), y: t.int16(), vx: t.int16(), vy: t.int16() }, 'PongBall');

const PaddleSchema = schema(
  {
    y: t.int16(),
    /** The held move: -1 is up, 1 is down and 0 is still. */
    move: t.int8(),
    score: t.uint8(),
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
