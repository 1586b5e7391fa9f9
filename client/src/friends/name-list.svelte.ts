import type { StorageSource } from '../session/saved-account.ts';
import { loadNames, saveNames } from './saved-names.ts';

const LISTS = ['friends', 'muted'] as const;
type List = (typeof LISTS)[number];

function keyOf(list: List, owner: string): string {
  return `arcadehub.${list}.${owner}`;
}

/** For an owner who was renamed. Another tab may have moved them already. */
export function moveNameLists(storage: StorageSource, from: string, to: string): void {
  for (const list of LISTS) {
    const names = loadNames(storage, keyOf(list, from));
    if (names.length === 0) continue;
    saveNames(storage, keyOf(list, to), names);
    saveNames(storage, keyOf(list, from), []);
  }
}

/** Players' names, as the server spells them, that one account keeps on this browser. */
export class NameList {
  names: readonly string[];
  readonly #storage: StorageSource;
  readonly #key: string;
  readonly #limit: number;

  constructor(storage: StorageSource, list: List, owner: string, limit: number = Infinity) {
    this.#storage = storage;
    this.#key = keyOf(list, owner);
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
