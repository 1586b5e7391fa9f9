import type { Cancel, Clock } from './clock.ts';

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
