import { EventEmitter } from 'node:events';
import type { Socket } from '../../net/socket.ts';

/** A socket whose other end is the test. */
export class FakeSocket<Incoming> implements Socket<Incoming> {
  readonly sent: [type: string, payload: unknown][] = [];
  left = false;
  readonly #events = new EventEmitter();

  on<Type extends keyof Incoming & string>(
    type: Type,
    listener: (payload: Incoming[Type]) => void,
  ): void {
    this.#events.on(type, listener);
  }

  onState(): void {}

  roundTripMs(): undefined {}

  onClose(listener: () => void): void {
    this.#events.on('close', listener);
  }

  send(type: string, payload?: unknown): void {
    this.sent.push([type, payload]);
  }

  leave(): void {
    this.left = true;
    this.drop();
  }

  receive(type: string, payload: unknown): void {
    this.#events.emit(type, payload);
  }

  drop(): void {
    this.#events.emit('close');
  }
}
