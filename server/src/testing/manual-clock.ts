import type { Cancel, Clock } from '#server/platform/time/clock';

/** A clock that moves only when a test tells it to. */
export class ManualClock implements Clock {
  private time = Date.now();
  private readonly timers = new Set<{ due: number; run: () => void }>();

  now(): number {
    return this.time;
  }

  after(ms: number, run: () => void): Cancel {
    const timer = { due: this.time + Math.max(0, ms), run };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Fires the timers that fall due, in order, each at its own time. */
  advance(ms: number): void {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.run();
    }
    this.time = end;
  }

  /** Lets time pass with no timer firing, as in a stalled process. */
  stall(ms: number): void {
    this.time += ms;
  }
}
