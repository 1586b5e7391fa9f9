import * as z from 'zod';
import type { Reservation } from '#shared/protocol/rooms';

/** Where players' sockets reach this very process. */
export interface PublicAddress {
  /** Whether it was given with `https://` or `wss://`. */
  secure: boolean;
  /** With its port. Empty for whichever host the caller came by. */
  host: string;
  path: string;
}

const ADDRESS =
  /^(?:(?:(?:http|ws)(?<tls>s)?:\/\/)?(?<host>(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?))?(?<path>(?:\/[\w.-]+)*)\/?$/i;

export const publicAddressShape = z.string().transform((text, context): PublicAddress => {
  const { tls, host = '', path = '' } = ADDRESS.exec(text)?.groups ?? {};
  if (!(host ? URL.canParse(`http://${host}`) : path))
    context.addIssue('a path such as /n1, or a host, port and path such as example.org:5050/n1');
  return { secure: tls !== undefined, host, path };
});

/** The arcade's address for a browser, if `PUBLIC_ADDRESS` names a host. */
export function publicOrigin(settings: {
  PUBLIC_ADDRESS?: PublicAddress;
  TLS_CERT?: string;
}): URL | undefined {
  const { PUBLIC_ADDRESS: address, TLS_CERT } = settings;
  if (!address?.host) return undefined;
  return new URL(`${address.secure || TLS_CERT ? 'https' : 'http'}://${address.host}`);
}

/** Completes a bare path with the caller's `Host` header, since the SDK needs a host. */
export function reachedBy(host: string | undefined, reservation: Reservation): Reservation {
  const { publicAddress } = reservation;
  if (!host || !publicAddress?.startsWith('/')) return reservation;
  return { ...reservation, publicAddress: host + publicAddress };
}
