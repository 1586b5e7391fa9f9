import { Timer, type Cancel, type Clock } from './clock.ts';

/** Listeners share a timer when their beats fall this close, which saves most wake-ups. */
const SLOT_MS = 5;
/** A beat takes this many before another opens: served in a row, each finds the code in the caches. */
const LISTENERS_PER_BEAT = 35;
/** After a longer stall the lost time is given up, since nobody could steer through it. */
const MAX_TICKS_CAUGHT_UP = 10;

/** Told of every tick, in milliseconds, so it must cost next to nothing. */
interface TickMeters {
  tickDuration: { record(ms: number): void };
  tickLateness: { record(ms: number): void };
}

const WINDOW_MS = 2000;
const MAX_LATE_SHARE = 0.1;
/** Those of ten matches. With fewer, it is not the matches that make the ticks late. */
const MIN_TICKS_JUDGED = 400;

/** Judges the ticks of each two seconds. A single stall does not fail two windows running. */
class Punctuality {
  private since = 0;
  private ticks = 0;
  private lateTicks = 0;
  private poorWindows = 0;

  count(isLate: boolean, now: number): void {
    if (now - this.since >= WINDOW_MS) {
      const wasPoor =
        this.ticks >= MIN_TICKS_JUDGED && this.lateTicks > MAX_LATE_SHARE * this.ticks;
      this.poorWindows = wasPoor ? this.poorWindows + 1 : 0;
      this.since = now;
      this.ticks = this.lateTicks = 0;
    }
    this.ticks++;
    if (isLate) this.lateTicks++;
  }

  isPoor(now: number): boolean {
    return this.poorWindows >= 2 && now - this.since < 2 * WINDOW_MS;
  }
}

/** The listeners on one beat. Each deadline follows from the last, not from when it was served. */
class Beat {
  readonly listeners = new Set<() => void>();
  private readonly timer: Timer;
  private deadline = 0;

  constructor(
    private readonly clock: Clock,
    private readonly meters: TickMeters,
    private readonly punctuality: Punctuality,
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
    const { clock, meters, deadline, listeners } = this;
    if (clock.now() - deadline > MAX_TICKS_CAUGHT_UP * this.periodMs) this.realign();
    else this.deadline += this.periodMs;
    this.wait();
    let began = clock.now();
    for (const listener of listeners) {
      listener();
      const ended = clock.now();
      meters.tickLateness.record(Math.max(0, began - deadline));
      this.punctuality.count(began - deadline > this.periodMs / 2, ended);
      meters.tickDuration.record(ended - began);
      began = ended;
    }
  };
}

/** The slots of a period in an order that keeps the first few far apart: 0, 2, 1, 3 of four. */
function spread(slots: number[]): number[] {
  if (slots.length < 2) return slots;
  return [0, 1].flatMap((parity) => spread(slots.filter((_, index) => index % 2 === parity)));
}

/** Beats for all of a process's rooms, on absolute deadlines, spread over the period. */
export class Ticker {
  private readonly beatsByPeriod = new Map<number, Beat[]>();
  private readonly punctuality = new Punctuality();

  constructor(
    private readonly clock: Clock,
    private readonly meters: TickMeters,
  ) {}

  /** The listener must not throw. */
  every(periodMs: number, listener: () => void): Cancel {
    const beats = this.beatsOf(periodMs);
    // The first half lie every other slot. Were their neighbours full too, a pause would be slow to make up.
    const chosen =
      beats
        .slice(0, beats.length / 2)
        .find(({ listeners }) => listeners.size < LISTENERS_PER_BEAT) ??
      beats.reduce((best, beat) => (beat.listeners.size < best.listeners.size ? beat : best));
    return chosen.add(listener);
  }

  /** Whether the process has more matches than it can tick on time. */
  get isOverloaded(): boolean {
    return this.punctuality.isPoor(this.clock.now());
  }

  private beatsOf(periodMs: number): Beat[] {
    const { clock, meters, punctuality } = this;
    const slots = Array.from({ length: Math.ceil(periodMs / SLOT_MS) }, (_, slot) => slot);
    const beats =
      this.beatsByPeriod.get(periodMs) ??
      spread(slots).map((slot) => new Beat(clock, meters, punctuality, periodMs, slot * SLOT_MS));
    this.beatsByPeriod.set(periodMs, beats);
    return beats;
  }
}
