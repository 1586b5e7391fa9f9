import * as z from 'zod';
import type { Cell, Kind } from './pieces.ts';
import type { BlocksView } from './view.ts';

export const MOVES = ['left', 'right', 'down', 'cw', 'ccw', 'drop', 'hold'] as const;
export type Move = (typeof MOVES)[number];
export const MAX_MOVES = 12;

export const inputShape = z.strictObject({
  piece: z.int().min(0).describe("Your well's `piece` at the first move"),
  moves: z
    .array(z.enum(MOVES))
    .min(1)
    .max(MAX_MOVES)
    .describe('`down` is one row. `drop` goes all the way, and later moves go to the next piece'),
});
export type BlocksInput = z.infer<typeof inputShape>;

export const settingsShape = z.strictObject({});
export type BlocksSettings = z.infer<typeof settingsShape>;

export type BlocksEvent =
  /** `dropped` is how many rows a hard drop fell; 0 for a piece that locked by itself. */
  | { type: 'locked'; seat: number; piece: number; kind: string; cells: Cell[]; dropped: number }
  | { type: 'held'; seat: number }
  | {
      type: 'cleared';
      seat: number;
      /** Where the lines were, from the floor. */
      rows: number[];
      tSpin: boolean;
      /** Whether it earned the back-to-back line. */
      backToBack: boolean;
      /** 1 for the first clear in a row. */
      combo: number;
      emptied: boolean;
      /** Garbage lines, before cancelling. */
      attack: number;
    }
  | { type: 'attacked'; seat: number; target: number; lines: number }
  | { type: 'rose'; seat: number; lines: number }
  | { type: 'levelUp'; seat: number; level: number }
  | { type: 'toppedOut'; seat: number };

/** What the rules keep about a seat beside its well. */
export interface Ledger {
  /** How many pieces of the order have reached its previews. */
  dealt: number;
  /** The attacks made during this tick, which all land at its end. */
  outgoing: number[];
  /** The seat that it attacked last. */
  target: number;
  ticksLived: number;
  forfeited: boolean;
}

export interface BlocksState extends BlocksView {
  ledgers: Ledger[];
  /** Every piece so far. One is drawn only when a preview needs it, so nothing is secret. */
  order: string;
  /** What is left of the current seven. */
  bag: Kind[];
  over: boolean;
}
