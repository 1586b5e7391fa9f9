import type { Duplex } from 'node:stream';
import { Sender, WebSocket } from 'ws';
import { LIMITS } from '#shared/protocol/limits';

declare module 'ws' {
  /** `ws` exports it, and its types leave it out. */
  export const Sender: { frame(data: Uint8Array, options: typeof BINARY): Buffer[] };
}

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };
/** Room for the two large messages that come together: a match's content and its full state. */
const LARGE_MESSAGES = 2;

/** Wraps a process's messages in WebSocket frames. One that goes to a whole room is wrapped once. */
export class Framer {
  private message: Uint8Array | undefined;
  private frame = Buffer.of();

  /** @param packets counts each message as sent */
  constructor(private readonly packets: { sent: number }) {}

  /** A copy, since Colyseus writes the next patch into the same memory, through a new view of it. */
  frameOf(message: Uint8Array): Buffer {
    if (message !== this.message) this.frame = Buffer.concat(Sender.frame(message, BINARY));
    this.message = message;
    this.packets.sent++;
    return this.frame;
  }
}

/** Writes one socket's messages, and drops the socket if it has stopped reading. */
export class Outbox {
  /** A large message raises the limit on the backlog, so that it always passes. */
  private largestBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    readonly stream: Duplex,
    private readonly framer: Framer,
  ) {}

  write(message: Uint8Array, done?: () => void): void {
    const { socket, stream } = this;
    if (socket.readyState === WebSocket.OPEN && this.hasRoom(stream.writableLength, message))
      stream.write(this.framer.frameOf(message), done);
    else done?.();
  }

  hasRoom(waitingBytes: number, { length }: Uint8Array): boolean {
    if (length > this.largestBytes) this.largestBytes = length;
    const fits = waitingBytes <= LIMITS.backlogBytes + LARGE_MESSAGES * this.largestBytes;
    if (!fits) this.socket.terminate();
    return fits;
  }
}
