const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 32_000;
/** For someone whom a match may be waiting for. */
export const MAX_SEATED_DELAY_MS = 4000;

/** The wait before a try at reconnecting: 1, 2, 4 … 32 s. Tries count from 0. */
export function backOffMs(attempt: number, maxMs: number = MAX_DELAY_MS): number {
  return Math.min(FIRST_DELAY_MS * 2 ** attempt, maxMs);
}

/** The try that is being waited for. */
export interface Retry {
  /** From 1. */
  attempt: number;
  waitMs: number;
  seatHeld: boolean;
}
