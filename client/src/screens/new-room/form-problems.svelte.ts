import { createContext, untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

type Problem = () => string | undefined;

/**
 * Why the values that a settings form shows cannot be played. Each field reports its own, and the
 * form asks `check` before it starts anything.
 */
export class FormProblems {
  readonly #fields = new SvelteSet<Problem>();
  readonly #all = $derived([...this.#fields].flatMap((problem) => problem() ?? []));
  #checked = $state(false);

  /** What stopped the last `check` and is still to be mended. */
  get shown(): string[] {
    return this.#checked ? this.#all : [];
  }

  /** Call while a component starts. It counts for as long as that component is mounted. */
  add(problem: Problem): void {
    $effect(() => {
      untrack(() => this.#fields.add(problem));
      return () => this.#fields.delete(problem);
    });
  }

  check(): boolean {
    this.#checked = this.#all.length > 0;
    return !this.#checked;
  }
}

export const [getFormProblems, setFormProblems] = createContext<FormProblems>();
