import type { Match } from './match.ts';

/** The turn timers of one match, on the match's own clock. */
export class TurnTimers {
  private readonly timers = new Map<number, { key: string; deadline: number }>();
  /** The ticks that were left to a seat when the match last stopped waiting for it. */
  private readonly halted = new Map<number, { key: string; left: number }>();

  constructor(private readonly match: Match) {
    this.follow();
  }

  /** The tick at which the seat runs out of time, if the match is waiting for it. */
  deadlineOf(seat: number): number | undefined {
    return this.timers.get(seat)?.deadline;
  }

  /**
   * Call after each change to the match. Only a new key restarts a seat's timer: while the match
   * waits for others instead, it stands still.
   */
  follow(): void {
    const { match, timers, halted } = this;
    for (const [seat, { key, deadline }] of timers) {
      halted.set(seat, { key, left: deadline - match.tick });
    }
    timers.clear();
    for (const { seat, key, seconds } of match.waits()) {
      const earlier = halted.get(seat);
      halted.delete(seat);
      const left = earlier?.key === key ? earlier.left : seconds * match.pace.ticksPerSecond;
      timers.set(seat, { key, deadline: match.tick + left });
    }
  }

  /** Times out whoever is overdue. */
  enforce(): void {
    for (const seat of [...this.timers.keys()]) {
      if (this.match.tick < (this.deadlineOf(seat) ?? Infinity)) continue;
      this.timers.delete(seat);
      this.match.timeOut(seat);
      this.follow();
    }
  }
}
