import * as z from 'zod';
import type { PongView } from './view.ts';

export const settingsShape = z.strictObject({
  pointsToWin: z.int().min(1).max(99).default(10),
});
export type PongSettings = z.infer<typeof settingsShape>;

/** A move is held until the seat's next input: -1 is up, 1 is down and 0 is still. */
export const inputShape = z.strictObject({ move: z.literal([-1, 0, 1]) });
export type PongInput = z.infer<typeof inputShape>;
export type Move = PongInput['move'];

export interface PongState extends PongView {
  pointsToWin: number;
  forfeited: number | null;
  timeUp: boolean;
}

/** `x` and `y` are where the ball was. A point's `seat` is the one that won it. */
export type PongEvent =
  | { type: 'hit'; seat: number; x: number; y: number }
  | { type: 'bounce'; x: number; y: number }
  | { type: 'point'; seat: number; x: number; y: number };
