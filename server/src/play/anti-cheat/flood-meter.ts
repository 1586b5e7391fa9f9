import { LIMITS } from '#shared/protocol/limits';
import { SECOND } from '#server/platform/time/clock';

export const FLOOD = { inputs: 600, seconds: 20 } as const;

const WINDOW_MS = FLOOD.seconds * SECOND;
const SPACING_MS = SECOND / LIMITS.inputsPerSecond;
/** A silence this long may be a stall, and what comes this soon after one may be its backlog. */
const AT_ONCE_MS = SECOND;
/** A backlog is dated back no further, so one that is a flood by itself stays within the window. */
const LONGEST_STALL_MS = WINDOW_MS - AT_ONCE_MS;

/**
 * Counts one connection's inputs over the last 20 s. A 10 s stall puts 30 s of honest inputs into
 * that window, so a backlog is dated back over the silence before it, at the allowed rate.
 */
export class FloodMeter {
  /** A ring of the latest inputs' dates. */
  private readonly dates = new Float64Array(FLOOD.inputs).fill(-Infinity);
  private count = 0;
  private silentFrom = 0;
  private silentUntil = -Infinity;
  private countAtSilence = 0;

  /** @param heardAt the earliest that the first input can have been sent */
  constructor(private heardAt: number) {}

  /** Counts an input. @returns whether it is one too many */
  overflows(now: number): boolean {
    if (now - this.heardAt >= AT_ONCE_MS) {
      this.silentFrom = Math.max(this.heardAt, now - LONGEST_STALL_MS);
      this.silentUntil = now;
      this.countAtSilence = this.count;
    }
    this.heardAt = now;
    const slot = this.count++ % FLOOD.inputs;
    const displaced = this.dates[slot] ?? -Infinity;
    this.dates[slot] = now;
    if (now - this.silentUntil < AT_ONCE_MS) this.dateBack(now);
    return now - displaced < WINDOW_MS;
  }

  /** What follows a silence shows itself a backlog by being more than a burst. */
  private dateBack(now: number): void {
    const backlog = this.count - this.countAtSilence;
    if (backlog <= LIMITS.inputBurst) return;
    const undated = backlog === LIMITS.inputBurst + 1 ? 0 : backlog - 1;
    for (let place = undated; place < backlog; place++) {
      const date = Math.min(now, this.silentFrom + (place + 1) * SPACING_MS);
      this.dates[(this.countAtSilence + place) % FLOOD.inputs] = date;
    }
  }
}
