import { EventEmitter } from 'node:events';
import type { Socket } from '../socket.ts';

const ROUND_TRIP_MS = 42;

interface FakeSocket extends Socket<Record<string, unknown>> {
  sent: unknown[][];
  left: boolean;
  /** Delivers a message, a `state` or the `close`, and waits for what follows from it. */
  hear(type: string, payload?: unknown): Promise<void>;
}

export function fakeSocket(settle: () => Promise<void>): FakeSocket {
  const emitter = new EventEmitter();
  const socket: FakeSocket = {
    sent: [],
    left: false,
    on: (type, listener) => void emitter.on(type, listener),
    onState: (listener) => void emitter.on('state', listener),
    onClose: (listener) => void emitter.on('close', listener),
    send: (...message) => void socket.sent.push(message),
    roundTripMs: () => ROUND_TRIP_MS,
    leave() {
      socket.left = true;
    },
    async hear(type, payload) {
      emitter.emit(type, payload);
      await settle();
    },
  };
  return socket;
}
