import type { StorageSource } from './browser-storage.ts';
import { erasePlayer, migratePlayer } from './player-storage.ts';
import { loadAccount, saveAccount, type Account } from './saved-account.ts';

/** Who is signed in to one server on this device. */
export class Session {
  account: Account | undefined;
  readonly #storage: StorageSource;

  constructor(storage: StorageSource) {
    this.#storage = storage;
    this.account = $state.raw(loadAccount(storage));
  }

  signIn(account: Account): void {
    migratePlayer(this.#storage, this.account, account);
    this.account = account;
    saveAccount(this.#storage, account);
  }

  /** Takes the server's word on whose token it is: an admin may have renamed the player. */
  identify(token: string, { id, username }: { id: string; username: string }): void {
    const { account } = this;
    if (account?.token !== token || (account.id === id && account.username === username)) return;
    this.signIn({ ...account, id, username });
  }

  signOut(): void {
    this.account = undefined;
    saveAccount(this.#storage, undefined);
  }

  /** Signs out a deleted account, and erases what the browser kept for it. */
  erase(games: readonly string[]): void {
    erasePlayer(this.#storage, () => sessionStorage, games, this.account);
    this.signOut();
  }

  /** Takes up a change that another tab made. */
  sync(): void {
    const saved = loadAccount(this.#storage);
    if (saved?.token !== this.account?.token || saved?.id !== this.account?.id)
      this.account = saved;
  }
}
