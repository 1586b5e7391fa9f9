import type { Server } from 'node:http';
import { format } from 'node:util';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { Logger as ColyseusLogger, setLogger } from '@colyseus/core/Logger';
import { WebSocket } from 'ws';
import type { Logger } from '../telemetry/logger.ts';
import { GuardedTransport, type TransportParts } from './guarded-transport.ts';

/** Colyseus logs a lapsed reservation or a garbled frame as an error; to us they are routine. */
function quietLogger(logger: Logger): ColyseusLogger {
  const write = (...parts: unknown[]): void => {
    logger.debug(format(...parts));
  };
  return Object.assign(new ColyseusLogger(), {
    trace: write,
    debug: write,
    info: write,
    warn: write,
    error: write,
  });
}

/** Starts Colyseus's match maker, and takes WebSockets on the server. */
export async function startColyseus(
  server: Server,
  logger: Logger,
  parts: TransportParts,
): Promise<{ stop(): Promise<void> }> {
  // Colyseus reads this global when a client reconnects, and Node 20 has none.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  setLogger(quietLogger(logger));
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  await matchMaker.accept();

  const transport = new GuardedTransport(parts);
  transport.attachToServer(server);

  return {
    async stop() {
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      matchMaker.presence.shutdown();
    },
  };
}
