import { WIDTH } from '../../../rules/stack.ts';
import type { Move } from '../../../rules/types.ts';

export interface Pace {
  delayMs: number;
  everyMs: number;
}

const SOFT_DROP: Pace = { delayMs: 60, everyMs: 30 };
/** A long frame makes up for no more repeats than would cross the well. */
const MAX_REPEATS_PER_FRAME = WIDTH - 1;

interface Held {
  move: Move;
  pace: Pace;
  dueMs: number;
}

/** Repeats held moves. With left and right both held, the later press wins. */
export class AutoRepeat {
  private sideways: Held[] = [];
  private down: Held | undefined;

  constructor(private readonly pace: () => Pace) {}

  press(move: Move, nowMs: number): void {
    const held = (pace: Pace): Held => ({ move, pace, dueMs: nowMs + pace.delayMs });
    if (move === 'down') this.down = held(SOFT_DROP);
    if (move === 'left' || move === 'right') this.sideways.push(held(this.pace()));
  }

  release(move: Move, nowMs: number): void {
    if (move === 'down') this.down = undefined;
    const leading = this.sideways.at(-1);
    this.sideways = this.sideways.filter((held) => held.move !== move);
    const resumed = this.sideways.at(-1);
    if (resumed && resumed !== leading) resumed.dueMs = nowMs + resumed.pace.delayMs;
  }

  /** The repeats that have come due since the last call. */
  take(nowMs: number): Move[] {
    return [this.sideways.at(-1), this.down].flatMap((held) => {
      if (!held || nowMs < held.dueMs) return [];
      const count = 1 + Math.floor((nowMs - held.dueMs) / held.pace.everyMs);
      held.dueMs += count * held.pace.everyMs;
      return Array.from({ length: Math.min(count, MAX_REPEATS_PER_FRAME) }, () => held.move);
    });
  }
}
