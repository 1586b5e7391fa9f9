const FIRST_MS = 1000;
const LONGEST_MS = 32_000;
/** For someone whom a match may be waiting for. */
export const LONGEST_SEATED_WAIT_MS = 4000;

/** The wait before a try at reconnecting: 1, 2, 4 … 32 s. Tries count from 0. */
export function backOffMs(attempt: number, longestMs: number = LONGEST_MS): number {
  return Math.min(FIRST_MS * 2 ** attempt, longestMs);
}

/** The try that is being waited for. */
export interface Retry {
  /** From 1. */
  attempt: number;
  waitMs: number;
  seatHeld: boolean;
}
