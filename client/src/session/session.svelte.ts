import { moveNameLists } from '../friends/name-list.svelte.ts';
import { loadAccount, saveAccount, type Account, type StorageSource } from './saved-account.ts';

/** Who is signed in to one server on this device. */
export class Session {
  account: Account | undefined;
  readonly #storage: StorageSource;

  constructor(storage: StorageSource) {
    this.#storage = storage;
    this.account = $state.raw(loadAccount(storage));
  }

  signIn(account: Account): void {
    this.account = account;
    saveAccount(this.#storage, account);
  }

  /** An admin may have renamed the player. */
  learnName(token: string, username: string): void {
    const { account } = this;
    if (account?.token !== token || account.username === username) return;
    moveNameLists(this.#storage, account.username, username);
    this.signIn({ ...account, username });
  }

  signOut(): void {
    this.account = undefined;
    saveAccount(this.#storage, undefined);
  }

  /** Takes up a sign-in or sign-out that another tab made. */
  sync(): void {
    const saved = loadAccount(this.#storage);
    if (saved?.token !== this.account?.token) this.account = saved;
  }
}
