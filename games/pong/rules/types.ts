import * as z from 'zod';
import { COURT_HEIGHT } from './measures.ts';
import type { PongView } from './view.ts';

export const settingsShape = z.strictObject({
  pointsToWin: z.int().min(1).max(99).default(10),
});
export type PongSettings = z.infer<typeof settingsShape>;

const moveShape = z.literal([-1, 0, 1]);
export type Move = z.infer<typeof moveShape>;

/** Each holds until the seat's next input. */
export const inputShape = z.union([
  z.strictObject({ move: moveShape.describe('-1 is up, 1 is down and 0 is still') }),
  z.strictObject({
    to: z
      .int()
      .min(-COURT_HEIGHT / 2)
      .max(COURT_HEIGHT / 2)
      .describe('The y to go to, at the same speed'),
  }),
]);
export type PongInput = z.infer<typeof inputShape>;

export interface PongState extends PongView {
  pointsToWin: number;
  /** A seat of the side that has given up. */
  forfeited: number | null;
  timeUp: boolean;
  /** Each seat's, in a match between teams. */
  teams?: number[];
}

/** `x` and `y` are where the ball was. A point's `seat` is the one that won it. */
export type PongEvent =
  | { type: 'hit'; seat: number; x: number; y: number }
  | { type: 'bounce'; x: number; y: number }
  | { type: 'point'; seat: number; x: number; y: number };
