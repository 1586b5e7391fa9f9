import type { Cancel, Clock } from './clock.ts';
import { Timer } from './timer.ts';

/** Listeners share a timer when their beats fall this close, which saves most wake-ups. */
const SLOT_MS = 5;
/** After a longer stall the lost time is given up, since nobody could steer through it. */
const MOST_TICKS_CAUGHT_UP = 10;

/** Told of every tick, in milliseconds, so it must cost next to nothing. */
interface TickMeters {
  tickDuration: { record(ms: number): void };
  tickLateness: { record(ms: number): void };
}

/** The listeners on one beat. Each deadline follows from the last, not from when it was served. */
class Beat {
  readonly listeners = new Set<() => void>();
  private readonly timer: Timer;
  private deadline = 0;

  constructor(
    private readonly clock: Clock,
    private readonly meters: TickMeters | undefined,
    private readonly periodMs: number,
    private readonly offsetMs: number,
  ) {
    this.timer = new Timer(clock);
  }

  add(listener: () => void): Cancel {
    this.listeners.add(listener);
    if (this.listeners.size === 1) {
      this.realign();
      this.wait();
    }
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.timer.clear();
    };
  }

  private realign(): void {
    const beatsSoFar = Math.floor((this.clock.now() - this.offsetMs) / this.periodMs);
    this.deadline = (beatsSoFar + 1) * this.periodMs + this.offsetMs;
  }

  private wait(): void {
    this.timer.set(Math.ceil(this.deadline - this.clock.now()), this.serve);
  }

  private readonly serve = (): void => {
    const { clock, meters, deadline } = this;
    let began = clock.now();
    if (began - deadline > MOST_TICKS_CAUGHT_UP * this.periodMs) this.realign();
    else this.deadline += this.periodMs;
    this.wait();
    for (const listener of this.listeners) {
      listener();
      const ended = clock.now();
      meters?.tickLateness.record(Math.max(0, began - deadline));
      meters?.tickDuration.record(ended - began);
      began = ended;
    }
  };
}

/** Beats for all of a process's rooms, on absolute deadlines, spread evenly over the period. */
export class Ticker {
  private readonly beatsByPeriod = new Map<number, Beat[]>();

  constructor(
    private readonly clock: Clock,
    private readonly meters?: TickMeters,
  ) {}

  /** The listener must not throw. */
  every(periodMs: number, listener: () => void): Cancel {
    const quietest = this.beatsOf(periodMs).reduce((best, beat) =>
      beat.listeners.size < best.listeners.size ? beat : best,
    );
    return quietest.add(listener);
  }

  private beatsOf(periodMs: number): Beat[] {
    const beats =
      this.beatsByPeriod.get(periodMs) ??
      Array.from(
        { length: Math.ceil(periodMs / SLOT_MS) },
        (_, slot) => new Beat(this.clock, this.meters, periodMs, slot * SLOT_MS),
      );
    this.beatsByPeriod.set(periodMs, beats);
    return beats;
  }
}
