import type { Refusal } from '#shared/kit/rules';
import { refusalOf } from './failure.ts';

/**
 * An answer that is asked for again whenever the state that `ask` reads changes. The last value
 * stays while the next loads. Make it while a component starts.
 */
export class Remote<T> {
  value: T | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();
  loading = $state(true);
  #attempt = $state.raw({});

  constructor(ask: () => Promise<T>) {
    $effect(() => {
      const attempt = { of: this.#attempt, wanted: true };
      void this.#load(ask(), attempt);
      return () => {
        attempt.wanted = false;
      };
    });
  }

  readonly retry = (): void => {
    this.#attempt = {};
  };

  async #load(answer: Promise<T>, attempt: { wanted: boolean }): Promise<void> {
    this.loading = true;
    this.refusal = undefined;
    try {
      const value = await answer;
      if (attempt.wanted) this.value = value;
    } catch (error) {
      if (attempt.wanted) this.refusal = refusalOf(error);
    }
    if (attempt.wanted) this.loading = false;
  }
}
