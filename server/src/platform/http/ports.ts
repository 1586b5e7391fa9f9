import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { Settings } from '../settings/settings.ts';
import { SECOND } from '../time/clock.ts';
import { addressesOf, thisMachine, type Addresses, type Machine } from './addresses.ts';
import { holdRequests, listen } from './listen.ts';
import { readTlsFiles, type TlsFiles } from './tls.ts';

/** How long a connection may take over its part. A WebSocket has its heartbeat instead. */
const PATIENCE = {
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
  const server = tls ? createTlsServer({ ...PATIENCE, ...tls }) : createServer(PATIENCE);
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
