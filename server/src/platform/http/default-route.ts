import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { SECOND } from '../time/clock.ts';

const COMMAND_TIMEOUT_MS = 3 * SECOND;

interface RoutingTable {
  read(): Promise<string>;
  /** Names the adapter, or on Windows its address. Headings are translated, so none is relied on. */
  defaultRoute: RegExp;
}

async function outputOf(command: string, ...args: string[]): Promise<string> {
  const options = { timeout: COMMAND_TIMEOUT_MS, windowsHide: true };
  return (await promisify(execFile)(command, args, options)).stdout;
}

const TABLES: Partial<Record<NodeJS.Platform, RoutingTable>> = {
  linux: {
    read: () => readFile('/proc/net/route', 'utf8'),
    defaultRoute: /^(?<via>\S+)\t0{8}(\t\S+){4}\t(?<metric>\d+)\t0{8}\t/gm,
  },
  darwin: {
    read: () => outputOf('/usr/sbin/netstat', '-rn', '-f', 'inet'),
    defaultRoute: /^default +\S+ +\S+ +(?<via>\S+)/gm,
  },
  win32: {
    read: () => outputOf('route', 'print', '-4'),
    defaultRoute: /^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* (?<via>[\d.]+) +(?<metric>\d+)\s*$/gm,
  },
};

/** The adapters that have a default route, by name or by address, the system's favourite first. */
export function parseDefaultRoutes(platform: NodeJS.Platform, table: string): string[] {
  const pattern = TABLES[platform]?.defaultRoute;
  return [...(pattern ? table.matchAll(pattern) : [])]
    .sort((one, other) => Number(one.groups?.metric ?? 0) - Number(other.groups?.metric ?? 0))
    .flatMap(({ groups }) => groups?.via ?? []);
}

/** Only reads the routing table: nothing is sent. Empty where that cannot be read. */
export async function defaultRoutes(): Promise<string[]> {
  const table = await TABLES[process.platform]?.read().catch(() => undefined);
  return parseDefaultRoutes(process.platform, table ?? '');
}
