import type { StorageSource } from '../session/browser-storage.ts';
import { loadNames, saveNames } from './saved-names.ts';

/** Players' names, as the server spells them, that one account keeps on this browser. */
export class NameList {
  names: readonly string[];
  readonly #storage: StorageSource;
  readonly #key: string;
  readonly #limit: number;

  constructor(storage: StorageSource, key: string, limit: number = Infinity) {
    this.#storage = storage;
    this.#key = key;
    this.#limit = limit;
    this.names = $state.raw(this.#load());
  }

  get full(): boolean {
    return this.names.length >= this.#limit;
  }

  has(name: string): boolean {
    return this.names.includes(name);
  }

  add(name: string): void {
    if (!this.has(name) && !this.full) this.#save([...this.names, name]);
  }

  remove(name: string): void {
    this.#save(this.names.filter((other) => other !== name));
  }

  /** Takes up what another tab changed. */
  sync(): void {
    this.names = this.#load();
  }

  #load(): string[] {
    return loadNames(this.#storage, this.#key).slice(0, this.#limit);
  }

  #save(names: readonly string[]): void {
    this.names = names;
    saveNames(this.#storage, this.#key, names);
  }
}
