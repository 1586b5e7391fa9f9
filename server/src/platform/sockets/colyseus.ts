import type { Server } from 'node:http';
import { format } from 'node:util';
import { matchMaker, type Room } from '@colyseus/core';
import { Logger as ColyseusLogger, setLogger } from '@colyseus/core/Logger';
import { WebSocket } from 'ws';
import * as z from 'zod';
import type { Backplane } from '../cluster/backplane.ts';
import type { PublicAddress } from '../settings/public-address.ts';
import type { Logger } from 'pino';
import { GuardedTransport, type TransportParts } from './guarded-transport.ts';

const LONGEST_INTERVAL_MS = 2 ** 31 - 1;

/** A new room's options may say which process is to run it. */
const placementShape = z.object({ processId: z.string().optional() });

/** Colyseus logs a lapsed reservation or a garbled frame as an error; to us they are routine. */
function quietLogger(logger: Logger): ColyseusLogger {
  const write = (...parts: unknown[]): void => {
    logger.debug(format(...parts));
  };
  const levels = { trace: write, debug: write, info: write, warn: write, error: write };
  return Object.assign(new ColyseusLogger(), levels);
}

/** Starts Colyseus's match maker, and takes WebSockets on the server. @returns a function that closes every room */
export async function startColyseus(
  server: Server,
  logger: Logger,
  parts: TransportParts & { backplane: Backplane; publicAddress?: PublicAddress },
): Promise<() => Promise<void>> {
  // Colyseus reads this global when a client reconnects, and Node 20 has none.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  setLogger(quietLogger(logger));
  const { presence, driver } = parts.backplane;
  // Who is alive is decided by the leases in the database, which a short stall does not upset.
  matchMaker.setHealthChecksEnabled(false);
  const address = parts.publicAddress && parts.publicAddress.host + parts.publicAddress.path;
  await matchMaker.setup(presence, driver, address, (_type, options: unknown) =>
    Promise.resolve(placementShape.parse(options).processId ?? matchMaker.processId),
  );
  await matchMaker.accept();

  const transport = new GuardedTransport(parts);
  transport.attachToServer(server);

  return () => matchMaker.gracefullyShutdown().then(() => transport.shutdown());
}

/** For every room's `onCreate`: we tick and patch by our own clock, and close a room ourselves. */
export function stopRoomTimers(room: Room): void {
  room.autoDispose = false;
  // With no simulation running, Colyseus would start a 60 Hz timer of its own.
  room.setTimestep(() => undefined, LONGEST_INTERVAL_MS);
  room.patchRate = null;
}
