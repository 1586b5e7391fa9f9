import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { NetworkAddress } from '#shared/protocol/server-info';
import { defaultRoutes } from './default-route.ts';

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices, the likeliest first. Empty when none is known. */
  network: NetworkAddress[];
}

export interface Machine {
  interfaces: ReturnType<typeof networkInterfaces>;
  /** Adapters' names or addresses, the system's favourite first. */
  defaultRoutes: string[];
  inContainer: boolean;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Docker's and Podman's. */
const CONTAINER_FILES = ['/.dockerenv', '/run/.containerenv'];
/** A container's own adapter. One that shares its host's network sees the host's names instead. */
const CONTAINER_ADAPTER = /^(eth|tap)\d+$/;
/** The host's end of its containers' networks. */
const CONTAINER_BRIDGE =
  /^(docker|br-[\da-f]{12}$|veth[\da-f]|podman|cni|flannel|lx[cd]br|vEthernet \((WSL|nat\)|DockerNAT))/;
/** A VPN may hold the best default route, but the class is not on it. */
const TUNNEL_MAC = '00:00:00:00:00:00';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);
}

export async function thisMachine(): Promise<Machine> {
  return {
    interfaces: networkInterfaces(),
    defaultRoutes: await defaultRoutes(),
    inContainer: CONTAINER_FILES.some(existsSync) || 'KUBERNETES_SERVICE_HOST' in process.env,
  };
}

function reachableAdapters(machine: Machine): { adapter: string; address: string }[] {
  const { interfaces, defaultRoutes: routes, inContainer } = machine;
  return Object.entries(interfaces)
    .filter(([name]) => !CONTAINER_BRIDGE.test(name))
    .filter(([name]) => !(inContainer && CONTAINER_ADAPTER.test(name)))
    .flatMap(([adapter, entries = []]) => entries.map((entry) => ({ ...entry, adapter })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ adapter, address, mac }) => {
      const route = routes.findIndex((via) => via === adapter || via === address);
      const isTunnel = mac === TUNNEL_MAC;
      // Real adapters with a default route, then tunnels with one, then the rest.
      const rank =
        route < 0 ? 2 * routes.length + Number(isTunnel) : route + (isTunnel ? routes.length : 0);
      return { adapter, address, rank };
    })
    .sort((one, other) => one.rank - other.rank);
}

/** Where a server that listens on this host and port can be reached. */
export function addressesOf(
  host: string | undefined,
  port: number,
  machine: Machine,
  scheme: 'http' | 'https' = 'http',
): Addresses {
  const url = (name: string): string => `${scheme}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== undefined && !EVERY_INTERFACE.includes(host)) {
    return {
      local: url(host),
      network: isLoopback(host) ? [] : [{ url: url(host), adapter: 'HOST' }],
    };
  }
  const network = reachableAdapters(machine).map(({ adapter, address }) => ({
    url: url(address),
    adapter,
  }));
  return { local: url('localhost'), network };
}
