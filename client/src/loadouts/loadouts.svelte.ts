import type { ChosenLoadout } from '#shared/bridge/game-page';
import type { StorageSource } from '../session/browser-storage.ts';
import { loadLoadouts, saveLoadouts, type ChosenLoadouts } from './saved-loadouts.ts';

/** What one player brings to each game's matches. */
export class Loadouts {
  #chosen: ChosenLoadouts;
  readonly #storage: StorageSource;
  readonly #key: string;

  constructor(storage: StorageSource, key: string) {
    this.#key = key;
    this.#storage = storage;
    this.#chosen = $state.raw(loadLoadouts(storage, key));
  }

  of(game: string): ChosenLoadout | undefined {
    return this.#chosen.get(game);
  }

  choose(game: string, loadout: ChosenLoadout | undefined): void {
    const others = [...this.#chosen].filter(([id]) => id !== game);
    // A game may hand over its own reactive state, and go on changing it.
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, never changed.
    this.#chosen = new Map(loadout ? [...others, [game, $state.snapshot(loadout)]] : others);
    saveLoadouts(this.#storage, this.#key, this.#chosen);
  }

  /** Takes up a choice that another tab made. */
  sync(): void {
    const saved = loadLoadouts(this.#storage, this.#key);
    if (JSON.stringify([...saved]) !== JSON.stringify([...this.#chosen])) this.#chosen = saved;
  }
}
