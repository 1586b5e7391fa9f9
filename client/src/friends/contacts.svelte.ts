import type { Refusal } from '#shared/kit/rules';
import { blocksShape, friendsShape } from '#shared/protocol/friends';
import { doneShape } from '#shared/protocol/server-info';
import type { Api } from '../net/api.ts';
import { refusalOf } from '../net/failure.ts';

type List = 'friends' | 'incoming' | 'outgoing' | 'blocks';

/** One player's friends, requests and blocks, as the server last gave them. */
export class Contacts {
  /** Whom the report dialog is open for. */
  reporting: string | undefined = $state();
  #lists: Partial<Record<List, { username: string }[]>> = $state.raw({});
  #round = 0;
  readonly #api: Api;
  readonly #onRefusal: (refusal: Refusal) => void;

  constructor(api: Api, onRefusal: (refusal: Refusal) => void) {
    this.#api = api;
    this.#onRefusal = onRefusal;
  }

  names(list: List): string[] {
    return this.#lists[list]?.map(({ username }) => username) ?? [];
  }

  has(list: List, username: string): boolean {
    return this.names(list).includes(username);
  }

  /** What the button for a friendship with this player does: a key of `friends.json`. */
  friendAction(username: string): 'remove' | 'accept' | 'withdraw' | 'add' {
    if (this.has('friends', username)) return 'remove';
    if (this.has('incoming', username)) return 'accept';
    return this.has('outgoing', username) ? 'withdraw' : 'add';
  }

  /** A failure keeps the last lists, and the lobby asks again when it is back. */
  async refresh(): Promise<void> {
    const round = ++this.#round;
    const answers = await Promise.all([
      this.#api.call('GET', '/api/me/friends', friendsShape),
      this.#api.call('GET', '/api/me/blocks', blocksShape),
    ]).catch(() => undefined);
    if (answers && round === this.#round) this.#lists = { ...answers[0], ...answers[1] };
  }

  async set(list: 'friends' | 'blocks', username: string, on: boolean): Promise<void> {
    await this.#api.call(
      on ? 'PUT' : 'DELETE',
      `/api/me/${list}/${encodeURIComponent(username)}`,
      doneShape,
    );
    await this.refresh();
  }

  /** For a button: a refusal is shown as a notice. */
  press(list: 'friends' | 'blocks', username: string, on: boolean): void {
    this.set(list, username, on).catch((error: unknown) => this.#onRefusal(refusalOf(error)));
  }

  toggleFriend(username: string): void {
    this.press('friends', username, ['add', 'accept'].includes(this.friendAction(username)));
  }

  toggleBlock(username: string): void {
    this.press('blocks', username, !this.has('blocks', username));
  }
}
