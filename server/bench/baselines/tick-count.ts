import { WORKLOAD } from '../workload.ts';

const LATE_MS = 10;

/** A baseline's ticks. One is late only against the tick before it, so the drift of its timer is forgiven. */
export class TickCount {
  ticks = 0;
  onTime = 0;

  /** @returns what one room calls as each of its ticks begins */
  forRoom(): () => void {
    let last = Infinity;
    return () => {
      const now = performance.now();
      this.ticks++;
      if (now - last < WORKLOAD.tickMs + LATE_MS) this.onTime++;
      last = now;
    };
  }
}
