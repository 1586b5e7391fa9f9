import {
  networkAddressShape,
  serverInfoShape,
  type NetworkAddress,
} from '#shared/protocol/server-info';
import type { Shell } from '../shell.ts';
import { serverOf } from './server.ts';

/** The choice is the computer's, whoever is signed in. */
const KEY = 'arcadehub.network';

function loadChoice(): NetworkAddress | undefined {
  try {
    return networkAddressShape.parse(JSON.parse(localStorage.getItem(KEY) ?? 'null'));
  } catch {
    return undefined;
  }
}

/** Where other devices reach the server, which may not be where this page does. */
export class SharedOrigin {
  /** The likeliest first. Only a page on the server's own computer has any. */
  choices: readonly NetworkAddress[] = $state.raw([]);
  /** Others may reach the server, but it cannot tell where, as in a container. */
  unknown = $state(false);
  #chosen = $state.raw(loadChoice());
  readonly #own: string;

  constructor(own: string, choices: readonly NetworkAddress[] = []) {
    this.#own = own;
    this.choices = choices;
  }

  /** A chosen adapter stays chosen when it gets another address. */
  get current(): string {
    const address =
      this.choices.find(({ url }) => url === this.#chosen?.url) ??
      this.choices.find(({ adapter }) => adapter === this.#chosen?.adapter) ??
      this.choices[0];
    return address?.url ?? this.#own;
  }

  choose(url: string): void {
    this.#chosen = this.choices.find((address) => address.url === url);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.#chosen));
    } catch {
      // With no storage the choice lasts as long as the screen.
    }
  }
}

export function sharedOrigin(shell: Shell): SharedOrigin {
  const { desktop, serverUrl } = shell;
  const hosted = desktop?.isHosted(serverUrl) ? desktop.hosting?.network : undefined;
  const origin = new SharedOrigin(serverUrl, hosted);
  if (hosted) return origin;
  serverOf(shell)
    .api.call('GET', '/api/server', serverInfoShape)
    .then(
      ({ networkAddresses, networkUnknown }) => {
        origin.choices = networkAddresses;
        origin.unknown = networkUnknown;
      },
      // The address in use is then the best that is known.
      () => undefined,
    );
  return origin;
}
