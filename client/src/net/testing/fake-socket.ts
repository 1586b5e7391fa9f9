import { EventEmitter } from 'node:events';
import type { RoomView } from '#shared/protocol/room-state';
import type { Socket } from '../socket.ts';

const ROUND_TRIP_MS = 42;

/** A socket whose other end is the test. */
export class FakeSocket<Incoming> implements Socket<Incoming> {
  readonly sent: unknown[][] = [];
  left = false;
  readonly #events = new EventEmitter();
  readonly #settle: (() => Promise<void>) | undefined;

  constructor(settle?: () => Promise<void>) {
    this.#settle = settle;
  }

  on<Type extends keyof Incoming & string>(
    type: Type,
    listener: (payload: Incoming[Type]) => void,
  ): void {
    this.#events.on(type, listener);
  }

  onState(listener: (state: RoomView) => void): void {
    this.#events.on('state', listener);
  }

  stall: (isStalled: boolean) => void = () => undefined;

  onStall(listener: (isStalled: boolean) => void): void {
    this.stall = listener;
  }

  onClose(listener: () => void): void {
    this.#events.once('close', listener);
  }

  roundTripMs(): number {
    return ROUND_TRIP_MS;
  }

  send(...message: unknown[]): void {
    this.sent.push(message);
  }

  leave(): void {
    this.left = true;
    this.drop();
  }

  /** Delivers a message, a `state` or the `close`. */
  receive(type: string, payload?: unknown): void {
    this.#events.emit(type, payload);
  }

  /** Delivers one, and waits for what follows from it. */
  async hear(type: string, payload?: unknown): Promise<void> {
    this.receive(type, payload);
    await this.#settle?.();
  }

  drop(): void {
    this.receive('close');
  }
}
