import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { hostname } from 'node:os';
import type Bonjour from 'bonjour-service';
import * as z from 'zod';
import type { FoundServer } from '#shared/desktop/desktop-bridge';
import { withoutInvisible } from '#shared/protocol/visible-text';

const SERVICE_TYPE = 'arcadehub';
const LISTEN_MS = 1500;
const GOODBYE_MS = 500;
const MAX_SERVERS = 50;
const MAX_NAME_LENGTH = 40;
const ID_BYTES = 4;

/** Anyone on the network can answer. The address is the one that the answer came from. */
const answerShape = z.object({
  port: z.int().min(1).max(65_535),
  referer: z.object({ address: z.ipv4() }),
  txt: z.object({ name: z.string() }).catch({ name: '' }),
});

const socketShape = z.object({ server: z.object({ mdns: z.instanceof(EventEmitter) }) });

function serverOf(answer: unknown): FoundServer | undefined {
  const { data } = answerShape.safeParse(answer);
  if (!data) return undefined;
  const { address } = data.referer;
  const name = withoutInvisible(data.txt.name).trim().slice(0, MAX_NAME_LENGTH);
  return { name: name || address, url: new URL(`http://${address}:${data.port}`).origin };
}

function warn(error: unknown): void {
  console.warn(`The local network cannot be used: ${String(error)}`);
}

/** Multicast DNS. Its socket is open only during a search, or while hosting. */
export class LocalNetwork {
  private search: Promise<FoundServer[]> | undefined;

  constructor(private readonly openBonjour: (onError: (error: unknown) => void) => Bonjour) {}

  find(): Promise<FoundServer[]> {
    return (this.search ??= this.listen().finally(() => (this.search = undefined)));
  }

  /** Gives the way to withdraw the announcement. */
  announce(port: number): () => void {
    const bonjour = this.open();
    // School machines often share a name, and macOS renames itself when another claims its own.
    const id = `${SERVICE_TYPE}-${randomBytes(ID_BYTES).toString('hex')}`;
    const [name = ''] = hostname().split('.');
    bonjour.publish({
      type: SERVICE_TYPE,
      name: id,
      host: `${id}.local`,
      port,
      txt: { name },
      probe: false,
    });
    return () => {
      bonjour.unpublishAll();
      setTimeout(() => {
        bonjour.destroy();
      }, GOODBYE_MS).unref();
    };
  }

  private open(): Bonjour {
    const bonjour = this.openBonjour(warn);
    // The library leaves its socket's errors unhandled, as when port 5353 is refused.
    socketShape.safeParse(bonjour).data?.server.mdns.on('error', warn);
    return bonjour;
  }

  private async listen(): Promise<FoundServer[]> {
    const bonjour = this.open();
    const found = new Map<string, FoundServer>();
    const browser = bonjour.find({ type: SERVICE_TYPE }, (answer) => {
      const server = serverOf(answer);
      if (server && found.size < MAX_SERVERS) found.set(server.url, server);
    });
    const wait = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, LISTEN_MS / 2));
    await wait();
    // Wi-Fi loses multicast packets, so the question is asked twice.
    browser.update();
    await wait();
    browser.stop();
    bonjour.destroy();
    return [...found.values()].sort((one, other) => one.name.localeCompare(other.name));
  }
}
