import type { WebSocket } from 'ws';
import { LIMITS } from '#shared/protocol/limits';

/** Room for the two large messages that come together: a match's content and its full state. */
const LARGE_MESSAGES = 2;

/** Judges what waits to be sent to one client. A large message raises the limit, so it always passes. */
export class Backlog {
  private largest = 0;

  overflows(waitingBytes: number, nextBytes: number): boolean {
    if (nextBytes > this.largest) this.largest = nextBytes;
    return waitingBytes > LIMITS.backlogBytes + LARGE_MESSAGES * this.largest;
  }
}

/** Drops the socket when its client has stopped reading. */
export function boundBacklog(socket: WebSocket): void {
  const backlog = new Backlog();
  const send = socket.send.bind(socket);
  // The one form in which Colyseus calls it.
  const guarded = (frame: Uint8Array, options: object, done?: (error?: Error) => void): void => {
    if (backlog.overflows(socket.bufferedAmount, frame.length)) socket.terminate();
    else send(frame, options, done);
  };
  Object.assign(socket, { send: guarded });
}
