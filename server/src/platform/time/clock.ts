/** Stops a timer. Harmless when it has already fired or been stopped. */
export type Cancel = () => void;

/** All the time that rooms know, so that tests can drive it by hand. */
export interface Clock {
  /** Milliseconds since 1970, never running backwards. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

const STARTED_AT = performance.timeOrigin;

export const systemClock: Clock = {
  now: () => STARTED_AT + performance.now(),
  after(ms, run) {
    // A deadline may have passed, and Node 24 warns of a negative delay.
    const timer = setTimeout(run, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const isoOf = (time: number): string => new Date(time).toISOString();

/** The start of a moment's day, in UTC. */
export const dayOf = (time: number): string => isoOf(Math.floor(time / DAY) * DAY);

/** One pending action at most: setting it again replaces the last. */
export class Timer {
  private cancel: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  set(ms: number, run: () => void): void {
    this.clear();
    this.cancel = this.clock.after(ms, run);
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
