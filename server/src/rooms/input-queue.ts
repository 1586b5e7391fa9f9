/** An input stamped further ahead of the server than this is clamped to it. */
const MOST_LEAD_MS = 200;

export interface QueuedInput {
  seat: number;
  input: unknown;
  /** The tick that it counts at. */
  tick: number;
}

/** Holds inputs until the tick that they are stamped with. A seat's inputs keep their order. */
export class InputQueue {
  private waiting: QueuedInput[] = [];
  private readonly mostLead: number;

  constructor(ticksPerSecond: number) {
    this.mostLead = Math.ceil((MOST_LEAD_MS * ticksPerSecond) / 1000);
  }

  /** @param nextTick the tick that the match will play next; a late or missing stamp becomes it */
  add(seat: number, input: unknown, stamp: number | undefined, nextTick: number): void {
    const earliest = this.waiting.findLast((queued) => queued.seat === seat)?.tick ?? nextTick;
    const tick = Math.max(earliest, Math.min(stamp ?? nextTick, nextTick + this.mostLead));
    this.waiting.push({ seat, input, tick });
  }

  /** Removes and returns the inputs that count at this tick. */
  takeDue(tick: number): readonly QueuedInput[] {
    const all = this.waiting;
    if (all.length === 0) return all;
    this.waiting = all.filter((queued) => queued.tick > tick);
    return all.filter((queued) => queued.tick <= tick);
  }
}
