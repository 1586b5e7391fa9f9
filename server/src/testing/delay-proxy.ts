import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

export interface Delay {
  roundTripMs: number;
  /** Each way, a chunk takes half the round trip, give or take up to half of this. */
  jitterMs: number;
}

/** Carries bytes one way, late but in order, and then their end. */
function carry(from: Socket, to: Socket, { roundTripMs, jitterMs }: Delay): void {
  let earlier = Promise.resolve();
  const later = (deliver: () => void): void => {
    const delayMs = Math.max(0, roundTripMs / 2 + (Math.random() - 0.5) * jitterMs);
    const due = new Promise((resolve) => setTimeout(resolve, delayMs));
    earlier = Promise.all([earlier, due]).then(deliver);
  };
  from.setNoDelay(true);
  from.on('data', (chunk) => {
    later(() => to.write(chunk));
  });
  from.on('close', () => {
    later(() => to.end());
  });
  from.on('error', () => to.destroy());
}

/** A slow link to a TCP port on loopback. */
export async function startDelayProxy(
  port: number,
  delay: Delay,
): Promise<{ port: number; close(): void }> {
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(port, LOOPBACK);
    for (const socket of [near, far]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    carry(near, far, delay);
    carry(far, near, delay);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The proxy has no port.');
  return {
    port: address.port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
