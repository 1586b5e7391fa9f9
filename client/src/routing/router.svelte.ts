import { addressOf, parseRoute, type Route } from './route.ts';

const addressBar = (): string => location.pathname + location.search;

/** What an entry of the browser's history holds. */
interface Entry {
  id: number;
  /** Whether the entry before it is one of ours. */
  isFollowing: boolean;
}
const newEntry = (isFollowing: boolean): Entry => ({ id: Math.random(), isFollowing });

/** Keeps the screen and the browser's history in step. */
export class Router {
  route: Route = $state.raw(parseRoute(addressBar()));
  #guard: (() => void) | undefined;

  /** It is the same after a reload, and after Back and Forward. */
  get entry(): Entry {
    if (!history.state) history.replaceState(newEntry(false), '');
    return history.state as Entry;
  }

  /** Whether leaving this screen would cost the player something. */
  get guarded(): boolean {
    return this.#guard !== undefined;
  }

  go(route: Route): void {
    const address = addressOf(route);
    if (address !== addressBar()) history.pushState(newEntry(true), '', address);
    this.sync();
  }

  visit(address: string): void {
    this.go(parseRoute(address));
  }

  /** Moves on from a screen that Back should not return to. */
  replace(route: Route): void {
    history.replaceState(this.entry, '', addressOf(route));
    this.sync();
  }

  /** Until the returned function is called, Back and Forward keep the screen and call `ask`. */
  guard(ask: () => void): () => void {
    this.#guard = ask;
    return () => {
      if (this.#guard === ask) this.#guard = undefined;
    };
  }

  /** Follows the browser's Back or Forward. */
  traverse(): void {
    if (this.#guard) {
      history.pushState(newEntry(true), '', addressOf(this.route));
      this.#guard();
    } else {
      this.sync();
    }
  }

  sync(): void {
    this.route = parseRoute(addressBar());
  }
}
