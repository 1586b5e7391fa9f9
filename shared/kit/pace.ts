import type { Rules } from './rules.ts';

const SECOND = 1000;
/** How far a turn-based match's clock moves in one step. */
const TURN_STEP_MS = 100;

/** How a game's matches keep time. A turn-based match's ticks are milliseconds. */
export interface Pace {
  turnBased: boolean;
  /** How often to call `Match.step`. */
  stepMs: number;
  ticksPerStep: number;
  ticksPerSecond: number;
}

export function paceOf({ ticksPerSecond }: Pick<Rules, 'ticksPerSecond'>): Pace {
  return ticksPerSecond === 0
    ? { turnBased: true, stepMs: TURN_STEP_MS, ticksPerStep: TURN_STEP_MS, ticksPerSecond: SECOND }
    : { turnBased: false, stepMs: SECOND / ticksPerSecond, ticksPerStep: 1, ticksPerSecond };
}
