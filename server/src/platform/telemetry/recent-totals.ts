import { SECOND, Timer, type Cancel, type Clock } from '../time/clock.ts';

const SAMPLE_MS = 5 * SECOND;
const SAMPLES_KEPT = 3;

/** How much some running totals grew in the last 10 to 15 s. Asking changes nothing. */
export class RecentTotals<Name extends string> {
  private readonly samples: { at: number; totals: Record<Name, number> }[] = [];
  private readonly timer: Timer;

  constructor(
    private readonly clock: Clock,
    private readonly read: () => Record<Name, number>,
  ) {
    this.timer = new Timer(clock);
  }

  /** @returns a function that stops the sampling */
  start(): Cancel {
    this.samples.push({ at: this.clock.now(), totals: this.read() });
    if (this.samples.length > SAMPLES_KEPT) this.samples.shift();
    this.timer.set(SAMPLE_MS, () => this.start());
    return () => this.timer.clear();
  }

  /** 0 when nothing was counted. */
  mean(sum: Name, count: Name): number {
    const counted = this.growthOf(count);
    return counted > 0 ? this.growthOf(sum) / counted : 0;
  }

  perSecond(total: Name): number {
    const now = this.clock.now();
    const spanMs = Math.max(SECOND, now - (this.samples[0]?.at ?? now));
    return (this.growthOf(total) * SECOND) / spanMs;
  }

  private growthOf(total: Name): number {
    return this.read()[total] - (this.samples[0]?.totals[total] ?? 0);
  }
}
