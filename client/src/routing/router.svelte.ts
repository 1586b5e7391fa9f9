import { addressOf, parseRoute, type Route } from './route.ts';

const addressBar = (): string => location.pathname + location.search;

/** Keeps the screen and the browser's history in step. */
export class Router {
  route: Route = $state.raw(parseRoute(addressBar()));
  #guard: (() => void) | undefined;

  /** Whether leaving this screen would cost the player something. */
  get guarded(): boolean {
    return this.#guard !== undefined;
  }

  go(route: Route): void {
    const address = addressOf(route);
    if (address !== addressBar()) history.pushState(null, '', address);
    this.sync();
  }

  visit(address: string): void {
    this.go(parseRoute(address));
  }

  /** Moves on from a screen that Back should not return to. */
  replace(route: Route): void {
    history.replaceState(null, '', addressOf(route));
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
      history.pushState(null, '', addressOf(this.route));
      this.#guard();
    } else {
      this.sync();
    }
  }

  sync(): void {
    this.route = parseRoute(addressBar());
  }
}
