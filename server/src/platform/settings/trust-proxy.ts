import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

/** Whether to believe what this peer forwards. Hop 0 is the socket's other end. */
export type ProxyTrust = (address: string, hop: number) => boolean;

/** `on` is one hop, since whatever stands further left in the header is the caller's own claim. */
const HOPS = new Map([
  ['off', 0],
  ['false', 0],
  ['on', 1],
  ['true', 1],
]);
/** Of 16 bits each: a subscriber is given a whole /64. */
const IPV6_NETWORK_PARTS = 4;

/** Reads `off`, `on`, a count of hops or a list of addresses. Undefined for anything else. */
export function parseProxyTrust(text: string): ProxyTrust | undefined {
  const hops = /^\d{1,2}$/.test(text) ? Number(text) : HOPS.get(text);
  if (hops !== undefined) return (_, hop) => hop < hops;
  try {
    return /^\d+$/.test(text) ? undefined : proxyAddr.compile(text.split(/\s*,\s*/));
  } catch {
    return undefined;
  }
}

/** What limits count a caller by: their IPv4 address, or their IPv6 network. */
export function networkOf(request: IncomingMessage, trust: ProxyTrust): string {
  // Some proxies add the caller's port.
  const forwarded = /^\[(.+)\]|^([\d.]+):\d+$|^(.*)$/.exec(proxyAddr(request, trust));
  const text = forwarded?.[1] ?? forwarded?.[2] ?? forwarded?.[3] ?? '';
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? address.parts.slice(0, IPV6_NETWORK_PARTS).join(':')
    : address.toString();
}
