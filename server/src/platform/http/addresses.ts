import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices; empty when the server listens on loopback alone. */
  network: string[];
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);
}

/** Where a server that listens on this host and port can be reached. */
export function addressesOf(
  host: string | undefined,
  port: number,
  interfaces = networkInterfaces(),
  scheme: 'http' | 'https' = 'http',
): Addresses {
  const url = (name: string): string => `${scheme}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== undefined && !EVERY_INTERFACE.includes(host)) {
    return { local: url(host), network: isLoopback(host) ? [] : [url(host)] };
  }
  const network = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => url(address));
  return { local: url('localhost'), network };
}
