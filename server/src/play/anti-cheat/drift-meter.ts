import { LIMITS } from '#shared/protocol/limits';
import { SECOND } from '#server/platform/time/clock';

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
