import { addressOf, parseRoute, type Route } from './route.ts';

const addressBar = (): string => location.pathname + location.search;

/** Keeps the screen and the browser's history in step. */
export class Router {
  route: Route = $state.raw(parseRoute(addressBar()));

  go(route: Route): void {
    const address = addressOf(route);
    if (address !== addressBar()) history.pushState(null, '', address);
    this.sync();
  }

  /** Moves on from a screen that Back should not return to. */
  replace(route: Route): void {
    history.replaceState(null, '', addressOf(route));
    this.sync();
  }

  sync(): void {
    this.route = parseRoute(addressBar());
  }
}
