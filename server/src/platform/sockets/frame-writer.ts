import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { Backlog } from './backlog.ts';

/** A whole, binary message. */
const FIRST_BYTE = 0x82;
/** In place of a length: it follows in two bytes, or in eight. */
const [SHORT_LENGTH, LONG_LENGTH] = [126, 127];
const MAX_SHORT = 0xffff;
/** Windows gives a socket no descriptor, and one under TLS must not be written to directly. */
const plainSocketShape = z.object({
  encrypted: z.literal(false).optional(),
  _handle: z.object({ fd: z.int().nonnegative() }),
});

/** A WebSocket frame from a server. It is a copy, since Colyseus reuses the buffer of its patches. */
function frameOf(payload: Uint8Array): Buffer {
  const { length } = payload;
  const start = length < SHORT_LENGTH ? 2 : length <= MAX_SHORT ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FIRST_BYTE;
  frame[1] = start === 2 ? length : start === 4 ? SHORT_LENGTH : LONG_LENGTH;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(payload, start);
  return frame;
}

/** @returns how many bytes the system took. The stream gets the rest, and reports any fault. */
function writeAtOnce(descriptor: number, frame: Buffer): number {
  try {
    return writeSync(descriptor, frame);
  } catch {
    return 0;
  }
}

/** One socket's way out. */
class Outlet {
  /** The frames that wait to be flushed. There is seldom more than one. */
  private first: Buffer | undefined;
  private all: Buffer[] | undefined;
  private readonly backlog = new Backlog();
  private readonly descriptor: number | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    this.descriptor = plainSocketShape.safeParse(stream).data?._handle.fd;
  }

  /** @returns whether it is the first since the last flush */
  hold(frame: Buffer): boolean {
    const { first } = this;
    if (first) (this.all ??= [first]).push(frame);
    else this.first = frame;
    return !first;
  }

  /** Drops the socket when its client has stopped reading. */
  flush(done?: () => void): void {
    const { socket, stream, descriptor, first, all } = this;
    if (!first) return;
    const frames = all ? Buffer.concat(all) : first;
    this.first = this.all = undefined;
    const waiting = stream.writableLength;
    if (this.backlog.overflows(waiting, frames.length)) socket.terminate();
    // A stream stops being writable before its descriptor is closed and may become another's.
    if (!stream.writable) {
      done?.();
      return;
    }
    const direct = descriptor !== undefined && waiting === 0 && !done;
    const written = direct ? writeAtOnce(descriptor, frames) : 0;
    if (written < frames.length) stream.write(frames.subarray(written), done);
  }
}

/**
 * Sends every socket's messages, which is most of what a busy server does. A message for a whole
 * room is framed once, and goes past Node's streams whenever nothing waits in them.
 */
export class FrameWriter {
  private payload: Uint8Array | undefined;
  private frame = frameOf(new Uint8Array());
  private holding = false;
  private readonly due: Outlet[] = [];

  constructor(private readonly traffic: { packetsOut: number }) {}

  /** Takes the place of the socket's `send`. */
  serve(socket: WebSocket, stream: Socket): void {
    const outlet = new Outlet(socket, stream);
    const closeAtOnce = socket.close.bind(socket);
    // The one form in which Colyseus calls it.
    const send = (payload: Uint8Array, _options: object, done?: () => void): void => {
      if (socket.readyState === WebSocket.OPEN) this.send(outlet, payload, done);
      else done?.();
    };
    const close: WebSocket['close'] = (code, reason) => {
      outlet.flush();
      closeAtOnce(code, reason);
    };
    Object.assign(socket, { send, close });
  }

  /**
   * Sends what `run` says once it has ended, in one write for each socket. The system's work then
   * comes in one piece, and does not keep pushing the games' code out of the processor's caches.
   */
  together(run: () => void): void {
    this.holding = true;
    try {
      run();
    } finally {
      this.holding = false;
      for (const outlet of this.due) outlet.flush();
      this.due.length = 0;
    }
  }

  private send(outlet: Outlet, payload: Uint8Array, done?: () => void): void {
    if (payload !== this.payload) {
      this.payload = payload;
      this.frame = frameOf(payload);
    }
    this.traffic.packetsOut++;
    const first = outlet.hold(this.frame);
    if (done || !this.holding) outlet.flush(done);
    else if (first) this.due.push(outlet);
  }
}
