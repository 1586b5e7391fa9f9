import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below those that the system hands out, so that none is taken while its program restarts. */
const PORTS = [10_000, 32_000] as const;

/** A port on loopback, for a program that must keep one over its restarts and so cannot pick it. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(...PORTS);
    const probe = createServer();
    try {
      await once(probe.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      if (/EADDRINUSE|EACCES/.test(String(error))) continue;
      throw error;
    }
    await once(probe.close(), 'close');
    return port;
  }
}
