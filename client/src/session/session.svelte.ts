import { moveNameLists } from '../friends/name-list.svelte.ts';
import { loadAccount, saveAccount, type Account, type StorageSource } from './saved-account.ts';

const storage: StorageSource = () => localStorage;

/** Who is signed in on this browser. */
export class Session {
  account: Account | undefined = $state.raw(loadAccount(storage));

  signIn(account: Account): void {
    this.account = account;
    saveAccount(storage, account);
  }

  /** An admin may have renamed the player. */
  learnName(token: string, username: string): void {
    const { account } = this;
    if (account?.token !== token || account.username === username) return;
    moveNameLists(account.username, username);
    this.signIn({ ...account, username });
  }

  signOut(): void {
    this.account = undefined;
    saveAccount(storage, undefined);
  }

  /** Takes up a sign-in or sign-out that another tab made. */
  sync(): void {
    const saved = loadAccount(storage);
    if (saved?.token !== this.account?.token) this.account = saved;
  }
}
