import { createServer, type RequestListener, type Server } from 'node:http';
import type { Settings } from '../settings.ts';
import { addressesOf, type Addresses } from './addresses.ts';
import { holdRequests, listen } from './listen.ts';

interface Port {
  server: Server;
  addresses: Addresses;
  answerWith(handler: RequestListener): void;
}

async function takePort(
  port: number,
  host: string | undefined,
  settingPrefix?: string,
): Promise<Port> {
  const server = createServer();
  const answerWith = holdRequests(server);
  return {
    server,
    answerWith,
    addresses: addressesOf(host, await listen(server, port, host, settingPrefix)),
  };
}

/** Takes both ports or neither. Requests wait until each is given its handler. */
export async function takePorts(
  settings: Settings,
): Promise<{ open: Port; admin: Port; close(): void }> {
  const open = await takePort(settings.PORT, settings.HOST);
  const admin = await takePort(settings.ADMIN_PORT, settings.ADMIN_HOST, 'ADMIN_').catch(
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
