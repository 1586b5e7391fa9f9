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

/**
 * Writes a process's messages as WebSocket frames. One that goes to a whole room is framed once. All
 * leave together when the rooms that are due have had their ticks: a system call between two rooms
 * would put the game's code out of the caches.
 */
export class FrameWriter {
  private message: Uint8Array | undefined;
  private frame = Buffer.of();
  private readonly corked: Duplex[] = [];

  /** @param packets counts each message as sent */
  constructor(private readonly packets: { sent: number }) {}

  write(stream: Duplex, message: Uint8Array, done?: () => void): void {
    // A copy, since Colyseus writes the next patch into the same memory, through a new view of it.
    if (message !== this.message) this.frame = Buffer.concat(Sender.frame(message, BINARY));
    this.message = message;
    this.packets.sent++;
    if (stream.writableCorked === 0) {
      stream.cork();
      if (this.corked.push(stream) === 1) process.nextTick(this.flush);
    }
    if (!stream.write(this.frame, done)) stream.uncork();
  }

  private readonly flush = (): void => {
    for (const stream of this.corked.splice(0)) stream.uncork();
  };
}

/** Writes one socket's messages, and drops the socket if it has stopped reading. */
export class Outbox {
  /** A large message raises the limit on the backlog, so that it always passes. */
  private largestBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly frames: FrameWriter,
  ) {}

  write(message: Uint8Array, done?: () => void): void {
    const { socket, stream } = this;
    if (socket.readyState === WebSocket.OPEN && this.hasRoom(stream.writableLength, message))
      this.frames.write(stream, message, done);
    else done?.();
  }

  hasRoom(waitingBytes: number, { length }: Uint8Array): boolean {
    if (length > this.largestBytes) this.largestBytes = length;
    const fits = waitingBytes <= LIMITS.backlogBytes + LARGE_MESSAGES * this.largestBytes;
    if (!fits) this.socket.terminate();
    return fits;
  }
}
