import type { StorageSource } from './browser-storage.ts';
import { erasePlayer, migratePlayer } from './player-storage.ts';
import { loadAccount, saveAccount, type Account } from './saved-account.ts';

/** What tabs tell each other of a sign-in that no disk holds. With no `account`, it asks for one. */
type TabMessage = { account?: Account | null };

/** Who is signed in to one server on this device. */
export class Session {
  account: Account | undefined;
  readonly storage: StorageSource;
  readonly #tab: StorageSource;
  /** Whether the sign-in is kept only until the browser closes. */
  #isBrief: boolean;
  #channel: BroadcastChannel | undefined;

  constructor(storage: StorageSource, tab: StorageSource) {
    this.storage = storage;
    this.#tab = tab;
    const brief = loadAccount(tab);
    this.#isBrief = brief !== undefined;
    this.account = $state.raw(brief ?? loadAccount(storage));
  }

  /** @param brief for a shared computer; left out, it stays as it was */
  signIn(account: Account, brief = this.#isBrief): void {
    migratePlayer(this.storage, this.account, account);
    this.#keep(account, brief);
    if (brief) this.#channel?.postMessage({ account });
  }

  /** Takes the server's word on whose token it is: an admin may have renamed the player. */
  identify(token: string, { id, username }: { id: string; username: string }): void {
    const { account } = this;
    if (account?.token !== token || (account.id === id && account.username === username)) return;
    this.signIn({ ...account, id, username });
  }

  /** Only forgets the token: the server is told by whoever asks for this. */
  signOut(): void {
    if (this.#isBrief) this.#channel?.postMessage({ account: null });
    this.#keep(undefined, false);
  }

  /** Signs out a deleted account, and erases what the browser kept for it. */
  erase(games: readonly string[]): void {
    erasePlayer(this.storage, () => sessionStorage, games, this.account);
    this.signOut();
  }

  /** Takes up a change that another tab made. */
  sync(): void {
    const saved = loadAccount(this.#isBrief ? this.#tab : this.storage);
    if (saved?.token !== this.account?.token || saved?.id !== this.account?.id)
      this.account = saved;
  }

  /** Hands a brief sign-in from tab to tab. @returns a function that stops it */
  shareWithTabs(serverUrl: string): () => void {
    const channel = (this.#channel = new BroadcastChannel(`arcadehub.account ${serverUrl}`));
    channel.onmessage = ({ data: { account } }: MessageEvent<TabMessage>): void => {
      if (account) this.#keep(account, true);
      else if (this.#isBrief && account === null) this.#keep(undefined, false);
      else if (this.#isBrief) channel.postMessage({ account: this.account });
    };
    channel.postMessage({});
    return () => {
      this.#channel = undefined;
      channel.close();
    };
  }

  #keep(account: Account | undefined, brief: boolean): void {
    // A guest whom the disk holds would lose their name if a brief sign-in took its place.
    if (!brief && (account || !this.#isBrief)) saveAccount(this.storage, account);
    saveAccount(this.#tab, brief ? account : undefined);
    this.account = account;
    this.#isBrief = brief;
  }
}
