import { setImmediate } from 'node:timers/promises';

/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    // SQLite answers without ever yielding, so a long queue would otherwise hold up every tick.
    const breathe = (): Promise<void> => setImmediate();
    this.#last = result.then(breathe, breathe);
    return result;
  }
}
