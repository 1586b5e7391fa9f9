import type { Match } from './match.ts';

/** The turn timers of one match, on the match's own clock. */
export class TurnTimers {
  private timers = new Map<number, { key: string; deadline: number }>();

  constructor(private readonly match: Match) {
    this.follow();
  }

  /** The tick at which the seat runs out of time, if the match is waiting for it. */
  deadlineOf(seat: number): number | undefined {
    return this.timers.get(seat)?.deadline;
  }

  /** Call after each change to the match. A timer runs on for as long as its key stays the same. */
  follow(): void {
    const { match } = this;
    const running = this.timers;
    this.timers = new Map();
    for (const { seat, key, seconds } of match.waits()) {
      const timer = running.get(seat);
      const deadline = match.tick + seconds * match.pace.ticksPerSecond;
      this.timers.set(seat, timer?.key === key ? timer : { key, deadline });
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
