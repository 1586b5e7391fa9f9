import * as z from 'zod';
import { DIRECTION_NAMES, type Direction } from './grid.ts';
import type { SnakeSettings } from './settings.ts';

export const inputShape = z.strictObject({
  turn: z
    .enum(DIRECTION_NAMES)
    .describe('The way to go next. A turn back onto the neck is ignored'),
});
export type SnakeInput = z.infer<typeof inputShape>;

export interface Snake {
  /** Tail first; empty once the snake is out. */
  cells: number[];
  /** Turns that wait for a move, oldest first. */
  turns: Direction[];
  score: number;
  /** How many ticks the snake has come through alive. */
  ticksLived: number;
  forfeited: boolean;
  /** In a party, the tick at which a snake that is out comes back. */
  respawnTick?: number;
}

export interface SnakeState {
  settings: SnakeSettings;
  tick: number;
  /** One per seat. */
  snakes: Snake[];
  food: number[];
  over: boolean;
  /** In a party, the board's width and height. */
  size?: number;
  /** Each seat's, in a match between teams. */
  teams?: number[];
}

/** `cell` is where the snake's head is, or was last. */
export interface SnakeEvent {
  type: 'ate' | 'died' | 'survived';
  seat: number;
  cell: number;
}

export const isAlive = (snake: { cells: readonly number[] }): boolean => snake.cells.length > 0;
