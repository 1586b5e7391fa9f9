/** A timer with no more than this left is shown as a warning. */
export const URGENT_SECONDS = 10;

/** Whole seconds of play left, rounded up, so that 0 shows only when time is up. */
export function secondsLeft(timeLimit: number, tick: number, ticksPerSecond: number): number {
  return Math.max(0, Math.ceil(timeLimit - tick / ticksPerSecond));
}

/** Minutes and seconds, such as 3:05. */
export function clockText(seconds: number): string {
  return `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, '0')}`;
}
