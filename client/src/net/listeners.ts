import type { Unsubscribe } from '../play/match-feed.ts';

export class Listeners<Value> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Gives the listener `current` at once, when there is one. */
  add(listener: (value: Value) => void, current?: Value): Unsubscribe {
    this.#listeners.add(listener);
    if (current !== undefined) listener(current);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  emit(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
