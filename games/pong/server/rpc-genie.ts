import type { Genie } from '#shared/kit/match-handler';
import { TICKS_PER_SECOND, UNITS_PER_PIXEL } from '../rules/measures.ts';
import { defenderAt, type PongView } from '../rules/view.ts';

const inPixels = (units: number): number => Math.round(units / UNITS_PER_PIXEL);

export const genie: Genie<PongView> = {
  offers: {
    fasterBall:
      'The ball flies at `percent` of its speed until the next hit, within its top speed.',
    swerve: 'The ball turns steeply up if it was going down, and otherwise steeply down.',
  },
  describe: ({ ball, paddles, hits, pause }) => ({
    units: 'pixels and seconds, from the centre of the court with y down; seat 0 is on the left',
    ball: {
      x: inPixels(ball.x),
      y: inPixels(ball.y),
      vx: inPixels(ball.vx * TICKS_PER_SECOND),
      vy: inPixels(ball.vy * TICKS_PER_SECOND),
      towardSeat: defenderAt({ paddles }, Math.sign(ball.vx), ball.y),
    },
    paddles: paddles.map(({ y, score }) => ({ y: inPixels(y), score })),
    rally: hits,
    waitingToServe: pause > 0,
  }),
};
