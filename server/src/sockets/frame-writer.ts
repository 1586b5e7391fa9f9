import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { Backlog } from './backlog.ts';

/** A whole, binary message. */
const FIRST_BYTE = 0x82;
/** In place of a length: it follows in two bytes, or in eight. */
const [SHORT_LENGTH, LONG_LENGTH] = [126, 127];
const MOST_SHORT = 0xffff;
/** Windows gives a socket no descriptor, and one under TLS must not be written to directly. */
const plainSocketShape = z.object({
  encrypted: z.literal(false).optional(),
  _handle: z.object({ fd: z.int().nonnegative() }),
});

/** A WebSocket frame from a server. It is a copy, since Colyseus reuses the buffer of its patches. */
function frameOf(payload: Uint8Array): Buffer {
  const { length } = payload;
  const start = length < SHORT_LENGTH ? 2 : length <= MOST_SHORT ? 4 : 10;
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

/**
 * Sends every socket's messages, which is most of what a busy server does. A message for a whole
 * room is framed once, and goes past Node's streams whenever nothing waits in them.
 */
export class FrameWriter {
  private payload: Uint8Array | undefined;
  private frame = frameOf(new Uint8Array());

  constructor(private readonly traffic: { packetsOut: number }) {}

  /** Takes the place of the socket's `send`, and drops the socket when its client has stopped reading. */
  serve(socket: WebSocket, stream: Socket): void {
    const backlog = new Backlog();
    const descriptor = plainSocketShape.safeParse(stream).data?._handle.fd;
    // The one form in which Colyseus calls it.
    const send = (payload: Uint8Array, _options: object, done?: () => void): void => {
      const waiting = stream.writableLength;
      if (backlog.overflows(waiting, payload.length)) socket.terminate();
      // A stream stops being writable before its descriptor is closed and may become another's.
      if (socket.readyState !== WebSocket.OPEN || !stream.writable) {
        done?.();
        return;
      }
      if (payload !== this.payload) [this.payload, this.frame] = [payload, frameOf(payload)];
      const { frame } = this;
      this.traffic.packetsOut++;
      const direct = descriptor !== undefined && waiting === 0 && !done;
      const written = direct ? writeAtOnce(descriptor, frame) : 0;
      if (written < frame.length) stream.write(frame.subarray(written), done);
    };
    Object.assign(socket, { send });
  }
}
