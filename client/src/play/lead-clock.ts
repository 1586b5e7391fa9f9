import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';

/** Few enough that a change of latency is followed within about two seconds. */
const ARRIVAL_SAMPLES = 30;
const ROUND_TRIP_SAMPLES = 9;
/** Ticks that come closer together than this were held up, and only the last of them tells the time. */
const BUNCHED_MS = 5;
/** A tick of lead, up to a tick from rounding a stamp up, and half a tick for the clock's error. */
const RESERVED_TICKS = 2.5;
/** The share of delays that count as jitter. The rare straggler is left to be late. */
const ON_TIME_SHARE = 0.9;
/** How far the clock's pace may stray from real time. More than this is seen. */
const MAX_SLEW = 0.1;
/** An error is worked off over about this long. */
const SETTLE_MS = 500;
/** Further off than this, the clock jumps. */
const MAX_ERROR_MS = 150;

class Samples {
  private readonly values: number[] = [];
  median = 0;
  /** How far above the median the slow samples lie. */
  jitter = 0;

  constructor(private readonly kept: number) {}

  get empty(): boolean {
    return this.values.length === 0;
  }

  add(value: number, inPlaceOfLast = false): void {
    if (inPlaceOfLast) this.values.pop();
    if (this.values.push(value) > this.kept) this.values.shift();
    const sorted = this.values.toSorted((a, b) => a - b);
    this.median = at(sorted, (sorted.length - 1) >> 1);
    this.jitter = at(sorted, Math.round((sorted.length - 1) * ON_TIME_SHARE)) - this.median;
  }
}

/**
 * The moment to predict, in ticks: just far enough ahead of the server that an input sent now is
 * there before the tick that it is stamped with, by the jitter plus one tick.
 */
export class LeadClock {
  /** When tick 0 would have come, had it been as late as each recent tick was. */
  private origins = new Samples(ARRIVAL_SAMPLES);
  private readonly roundTrips = new Samples(ROUND_TRIP_SAMPLES);
  private arrivedMs = -Infinity;
  private reading: { position: number; atMs: number } | undefined;

  constructor(private readonly tickMs: number) {}

  /** Every patch sets the clock again. */
  arrived(tick: number, nowMs: number): void {
    this.origins.add(nowMs - tick * this.tickMs, nowMs - this.arrivedMs < BUNCHED_MS);
    this.arrivedMs = nowMs;
  }

  measured(roundTripMs: number): void {
    this.roundTrips.add(roundTripMs);
  }

  /** Ticks have stopped, so those so far say nothing of when the next will come. */
  rest(): void {
    this.origins = new Samples(ARRIVAL_SAMPLES);
    this.reading = undefined;
  }

  /** Undefined until a tick has come. */
  position(nowMs: number): number | undefined {
    if (this.origins.empty) return undefined;
    const target = this.target(nowMs);
    let position = target;
    if (this.reading) {
      const step = (nowMs - this.reading.atMs) / this.tickMs;
      const errorMs = (target - this.reading.position - step) * this.tickMs;
      const slew = Math.max(-MAX_SLEW, Math.min(errorMs / SETTLE_MS, MAX_SLEW));
      if (Math.abs(errorMs) <= MAX_ERROR_MS) position = this.reading.position + step * (1 + slew);
    }
    this.reading = { position, atMs: nowMs };
    return position;
  }

  private target(nowMs: number): number {
    const { origins, roundTrips, tickMs } = this;
    // A stamp must stay within the server's limit.
    const maxJitterMs = Math.max(0, LIMITS.inputLeadMs - RESERVED_TICKS * tickMs);
    const jitterMs = Math.min(Math.max(origins.jitter, roundTrips.jitter), maxJitterMs);
    return (nowMs - origins.median + roundTrips.median + jitterMs) / tickMs + 1;
  }
}
