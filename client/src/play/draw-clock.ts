import { at } from '#shared/kit/at';

/** How many of the latest arrivals tell how late a tick may be. */
const ARRIVAL_SAMPLES = 40;
/** The share of ticks to wait for. Waiting for the rare straggler would delay all the others. */
const ON_TIME_SHARE = 0.95;
const MAX_JITTER_MS = 200;
/** How far the clock's pace may stray from real time. More than this is seen. */
const MAX_SLEW = 0.15;
/** An error is worked off over about this long. */
const SETTLE_MS = 250;
/** Further behind than this, the clock jumps. */
const MAX_LAG_MS = 300;

/** The moment to draw, in ticks: smooth, never backward, and as near the newest as jitter allows. */
export class DrawClock {
  /** When tick 0 would have come, had it been as late as each recent tick was. */
  private readonly origins: number[] = [];
  private newest: number;

  constructor(
    private readonly tickMs: number,
    public position: number,
  ) {
    this.newest = position;
  }

  arrived(tick: number, nowMs: number): void {
    this.newest = tick;
    this.origins.push(nowMs - tick * this.tickMs);
    if (this.origins.length > ARRIVAL_SAMPLES) this.origins.shift();
  }

  /** Ticks have stopped on purpose, so those so far say nothing of when the next will come. */
  rest(): void {
    this.origins.length = 0;
  }

  advance(nowMs: number, deltaMs: number): void {
    const step = deltaMs / this.tickMs;
    const target = this.target(nowMs) ?? this.position + step;
    const errorMs = (target - this.position - step) * this.tickMs;
    const slew = Math.max(-MAX_SLEW, Math.min(errorMs / SETTLE_MS, MAX_SLEW));
    const next = errorMs > MAX_LAG_MS ? target : this.position + step * (1 + slew);
    this.position = Math.min(next, this.newest);
  }

  /** One tick behind the latest that can be counted on, since a frame needs the tick after it. */
  private target(nowMs: number): number | undefined {
    if (this.origins.length === 0) return undefined;
    const origins = this.origins.toSorted((a, b) => a - b);
    const late = at(origins, Math.floor(origins.length * ON_TIME_SHARE - 0.5));
    const origin = Math.min(late, at(origins, 0) + MAX_JITTER_MS);
    return (nowMs - origin) / this.tickMs - 1;
  }
}
