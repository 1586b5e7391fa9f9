import * as z from 'zod';
import { invalidInjection } from '#shared/kit/match';
import type { Injection } from '#shared/kit/rules';
import { launch, scale, speedAfter } from './flight.ts';
import { REACH, TOP_SPEED } from './measures.ts';
import type { PongEvent, PongState } from './types.ts';
import type { Ball } from './view.ts';

const WHOLE = 100;
const SPEED_PERCENT = { least: 110, usual: 200, most: 500 };
/** Further from the net, a swerve would leave a paddle no time to answer. */
const SWERVE_ZONE = REACH * 4;

/** The greatest percentage, up to the one wanted, that keeps the ball within its top speed. */
function allowedPercent({ vx, vy }: Ball, wanted: number): number {
  const most = TOP_SPEED * TOP_SPEED * WHOLE * WHOLE;
  let percent = wanted;
  while (percent > WHOLE && (vx * vx + vy * vy) * percent * percent > most) percent--;
  return percent;
}

/** The next hit sets the speed from the rally again, so this lasts for one crossing. */
const fasterBall: Injection<PongState, PongEvent, { percent: number }> = {
  parameters: z.strictObject({
    percent: z.int().min(SPEED_PERCENT.least).max(SPEED_PERCENT.most).default(SPEED_PERCENT.usual),
  }),
  refusal: ({ ball }, { percent }) =>
    allowedPercent(ball, percent) > WHOLE
      ? undefined
      : invalidInjection('the ball is at top speed'),
  apply({ ball }, { percent }) {
    const allowed = allowedPercent(ball, percent);
    ball.vx = scale(ball.vx, allowed, WHOLE);
    ball.vy = scale(ball.vy, allowed, WHOLE);
  },
};

const swerve: Injection<PongState, PongEvent> = {
  parameters: z.strictObject({}),
  refusal: ({ ball }) =>
    ball.x * Math.sign(ball.vx) > SWERVE_ZONE
      ? invalidInjection('the ball is too near the paddle that it is heading for')
      : undefined,
  apply({ ball, hits }, _, { random, emit }) {
    const offset = (ball.vy > 0 ? -1 : 1) * (REACH / 2 + random.int(REACH / 2));
    Object.assign(ball, launch(Math.sign(ball.vx), offset, speedAfter(hits)));
    emit({ type: 'bounce', x: ball.x, y: ball.y });
  },
};

export const injections = { fasterBall, swerve };
