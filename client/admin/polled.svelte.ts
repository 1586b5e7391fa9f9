import { untrack } from 'svelte';
import type * as z from 'zod';
import type { Refusal } from '#shared/kit/rules';
import { poll } from '../src/lobby/poll.ts';
import type { AdminSession } from './admin-session.svelte.ts';

/** An answer that is kept fresh, and follows the state that `path` reads. Make it while a component starts. */
export class Polled<T> {
  value: T | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();
  #round = $state.raw({});

  constructor(session: AdminSession, shape: z.ZodType<T>, path: () => string, intervalMs?: number) {
    $effect(() => {
      const wanted = { round: this.#round, path: path() };
      return untrack(() =>
        poll({
          page: document,
          intervalMs,
          ask: () => session.get(wanted.path, shape),
          onAnswer: (value) => {
            this.value = value;
            this.refusal = undefined;
          },
          onRefusal: (refusal) => (this.refusal = refusal),
        }),
      );
    });
  }

  readonly refresh = (): void => {
    this.#round = {};
  };
}
