import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { errorCode } from '../files/errors.ts';
import type { Settings } from '../settings/settings.ts';
import { SECOND } from '../time/clock.ts';
import { addressesOf, thisMachine, type Addresses, type Machine } from './addresses.ts';
import { readTlsFiles, type TlsFiles } from './tls.ts';

function explain(error: unknown, port: number, host: string | undefined, prefix: string): string {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    return `${prefix}PORT ${port} is in use. Stop what uses it, or set another ${prefix}PORT.`;
  if (code === 'EACCES') return `${prefix}PORT ${port} needs more rights. Set one above 1023.`;
  return `${prefix}HOST ${JSON.stringify(host)} is not an address of this machine (${code}).`;
}

/** Starts listening and gives the port, or throws one line that names the setting at fault. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  settingPrefix = '',
): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause, port, host, settingPrefix), { cause });
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Keeps the requests that come while the server is starting, for the handler given later. */
export function holdRequests(server: Server): (handler: RequestListener) => void {
  const held: Parameters<RequestListener>[] = [];
  const hold: RequestListener = (...exchange) => void held.push(exchange);
  server.on('request', hold);
  return (handler) => {
    server.off('request', hold).on('request', handler);
    for (const exchange of held.splice(0)) handler(...exchange);
  };
}

/** How long a connection may take over its part. A WebSocket has its heartbeat instead. */
const TIMEOUTS = {
  handshakeTimeout: 20 * SECOND,
  headersTimeout: 20 * SECOND,
  requestTimeout: 60 * SECOND,
  connectionsCheckingInterval: 2 * SECOND,
};
/** With no byte either way, as when an answer is never read. */
const IDLE_MS = 60 * SECOND;

interface Port {
  server: Server;
  number: number;
  addresses: Addresses;
  answerWith(handler: RequestListener): void;
}

async function takePort(
  { tls, machine }: { tls: TlsFiles | undefined; machine: Machine },
  port: number,
  host: string | undefined,
  settingPrefix?: string,
): Promise<Port> {
  const server = tls ? createTlsServer({ ...TIMEOUTS, ...tls }) : createServer(TIMEOUTS);
  server.setTimeout(IDLE_MS);
  const answerWith = holdRequests(server);
  const taken = await listen(server, port, host, settingPrefix);
  return {
    server,
    number: taken,
    answerWith,
    addresses: addressesOf(host, taken, machine, tls ? 'https' : 'http'),
  };
}

/** Takes both ports or neither. Requests wait until each is given its handler. */
export async function takePorts(
  settings: Settings,
): Promise<{ open: Port; admin: Port; close(): void }> {
  const common = { tls: readTlsFiles(settings), machine: await thisMachine() };
  const open = await takePort(common, settings.PORT, settings.HOST);
  const admin = await takePort(common, settings.ADMIN_PORT, settings.ADMIN_HOST, 'ADMIN_').catch(
    (error: unknown) => {
      open.server.close();
      throw error;
    },
  );
  return {
    open,
    admin,
    close() {
      for (const { server } of [open, admin]) server.close().closeAllConnections();
    },
  };
}
