/** What every server under comparison is asked to do. */
export const WORKLOAD = {
  seats: 4,
  length: 15,
  gridSize: 30,
  tickMs: 50,
  turnsPerSecond: 3,
} as const;
