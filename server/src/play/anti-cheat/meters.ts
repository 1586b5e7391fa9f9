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

export const DRIFT_SECONDS = 5;
/** Early stamps further apart than this are separate mishaps, not a clock that runs ahead. */
const LONGEST_GAP_MS = 2 * SECOND;

/** Notices when all of one connection's stamps have been too early for 5 s running. */
export class DriftMeter {
  private lastEarlyAt = -Infinity;
  private startedAt = 0;
  private startedAtPlayedMs = 0;

  /**
   * @param leadMs how far the input's stamp lies past the next tick
   * @param playedMs the match's own clock
   */
  drifts(leadMs: number, playedMs: number, now: number): boolean {
    if (leadMs <= LIMITS.inputLeadMs) {
      this.lastEarlyAt = -Infinity;
      return false;
    }
    // When the match's clock has lost time, it is the server that drifted.
    const lostMs = now - this.startedAt - (playedMs - this.startedAtPlayedMs);
    if (now - this.lastEarlyAt > LONGEST_GAP_MS || lostMs > LIMITS.inputLeadMs) {
      this.startedAt = now;
      this.startedAtPlayedMs = playedMs;
    }
    this.lastEarlyAt = now;
    return now - this.startedAt >= DRIFT_SECONDS * SECOND;
  }
}

/** A client that counts up by one needs a single run, however long it plays. */
const MAX_RUNS = 256;

/** The `seq` numbers of one connection, in any order. The oldest are forgotten, which accuses nobody. */
export class UsedNumbers {
  private readonly runs: { first: number; last: number }[] = [];

  /** @returns false when the number was used before */
  claim(seq: number): boolean {
    const { runs } = this;
    for (const { first, last } of runs) if (seq >= first && seq <= last) return false;
    const latest = runs.at(-1);
    if (latest?.last === seq - 1) latest.last = seq;
    else if (runs.push({ first: seq, last: seq }) > MAX_RUNS) runs.shift();
    return true;
  }
}
