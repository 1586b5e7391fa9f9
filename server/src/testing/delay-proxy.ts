import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { systemClock, type Clock } from '#server/platform/time/clock';

const LOOPBACK = '127.0.0.1';

/** Read for each chunk, so it may be changed while the proxy runs. */
export interface Delay {
  roundTripMs: number;
  /** Each way, a chunk takes half the round trip, give or take up to half of this. */
  jitterMs: number;
}

/** `up` is toward the server. */
type Direction = 'up' | 'down';

interface DelayProxy {
  port: number;
  /** Holds what is sent one way from now on, and delivers it all at once when the time is over. */
  stall(direction: Direction, ms: number): void;
  /** Breaks the open connections. */
  cut(): void;
  close(): void;
}

/** Carries bytes one way, late but in order, and then their end. */
function carry(from: Socket, to: Socket, clock: Clock, nextDelayMs: () => number): void {
  const held: { due: boolean; deliver: () => void }[] = [];
  const later = (deliver: () => void): void => {
    const parcel = { due: false, deliver };
    const release = (): void => {
      parcel.due = true;
      while (held[0]?.due) held.shift()?.deliver();
    };
    held.push(parcel);
    const delayMs = nextDelayMs();
    if (delayMs > 0) clock.after(delayMs, release);
    else release();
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
  clock: Clock = systemClock,
): Promise<DelayProxy> {
  const sockets = new Set<Socket>();
  const stalledUntil = { up: 0, down: 0 };
  const random = new SeededRandom(seedFrom(delay.roundTripMs));
  const delayOf = (direction: Direction) => (): number =>
    Math.max(
      stalledUntil[direction] - clock.now(),
      delay.roundTripMs / 2 + (random.next() - 0.5) * delay.jitterMs,
    );
  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer((near) => {
    const far = connect(port, LOOPBACK);
    for (const socket of [near, far]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    carry(near, far, clock, delayOf('up'));
    carry(far, near, clock, delayOf('down'));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The proxy has no port.');
  return {
    port: address.port,
    stall(direction, ms) {
      stalledUntil[direction] = clock.now() + ms;
    },
    cut,
    close() {
      server.close();
      cut();
    },
  };
}
