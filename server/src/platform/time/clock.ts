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
    return () => {
      clearTimeout(timer);
    };
  },
};

export const SECOND = 1000;
export const DAY = 24 * 60 * 60 * SECOND;

/** The start of a moment's day, in UTC. */
export function dayOf(time: number): string {
  return new Date(Math.floor(time / DAY) * DAY).toISOString();
}
