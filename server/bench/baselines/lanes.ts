import { WORKLOAD } from '../workload.ts';

const { gridSize, length } = WORKLOAD;
const ROWS_APART = 7;
const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

export interface Point {
  x: number;
  y: number;
}

/** Tail first. A baseline's snakes wrap and never die, so its load is constant. */
export function startingBody(seat: number): Point[] {
  return Array.from({ length }, (_, x) => ({ x, y: seat * ROWS_APART }));
}

export function turned(heading: number, quarters: number): number {
  return (heading + quarters) % STEPS.length;
}

export function advance(point: Point, heading: number): void {
  const step = STEPS[heading] ?? STEPS[0];
  point.x = (point.x + step.x + gridSize) % gridSize;
  point.y = (point.y + step.y + gridSize) % gridSize;
}
