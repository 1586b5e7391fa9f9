import { at } from '#shared/kit/at';
import { mix, type Point } from './interpolate.ts';

/** Where the ball has lately been, by time, so that it looks the same at any frame rate. */
export class Trail {
  /** Newest first. */
  private marks: (Point & { time: number })[] = [];
  private now = 0;

  constructor(private readonly lengthMs: number) {}

  add({ x, y }: Point, deltaMs: number): void {
    this.now += deltaMs;
    this.marks.unshift({ x, y, time: this.now });
    const firstStale = this.marks.findIndex(({ time }) => time < this.now - this.lengthMs);
    if (firstStale > 0) this.marks.length = firstStale + 1;
  }

  clear(): void {
    this.marks = [];
  }

  /** The point `share` of the way from the ball to the tail, if the trail reaches that far. */
  pointAt(share: number): Point | undefined {
    const then = this.now - share * this.lengthMs;
    const index = this.marks.findIndex(({ time }) => time < then);
    if (index < 1) return undefined;
    const [older, newer] = [at(this.marks, index), at(this.marks, index - 1)];
    const along = (then - older.time) / (newer.time - older.time);
    return { x: mix(older.x, newer.x, along), y: mix(older.y, newer.y, along) };
  }
}
