import * as z from 'zod';
import type { PongView } from './view.ts';

export const settingsShape = z.strictObject({
  pointsToWin: z.int().min(1).max(99).default(10),
});
export type PongSettings = z.infer<typeof settingsShape>;

/** A move is held until the seat's next input. */
export const inputShape = z.strictObject({ move: z.enum(['up', 'down', 'stop']) });
export type PongInput = z.infer<typeof inputShape>;
export type Move = PongInput['move'];

/** The sign of y that each move goes toward. */
export const DIRECTIONS: Readonly<Record<Move, number>> = { up: 1, down: -1, stop: 0 };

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
