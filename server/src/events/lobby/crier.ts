import { getMessageBytes, Protocol, type Client } from '@colyseus/core';
import { inSlices } from '#server/platform/time/in-slices';
import type { Wires } from '#server/platform/time/ticker';

/** About a millisecond's work, counted in messages. A write costs as much as many. */
const WORK_PER_SLICE = 1000;
const WORK_PER_WRITE = 20;

type Listener = Pick<Client, 'enqueueRaw'>;

/**
 * Tells a crowd without holding up the ticks. A message is encoded once and handed out in slices,
 * and all that is said meanwhile goes round next, in one write for each listener.
 */
export class Crier {
  /** With the number of the first message that is news to each. */
  private readonly listeners = new Map<Listener, number>();
  private unsent: Uint8Array[] = [];
  private said = 0;
  private onRound = false;

  constructor(private readonly wires: Pick<Wires, 'together'>) {}

  add(listener: Listener): void {
    this.listeners.set(listener, this.said);
  }

  remove(listener: Listener): void {
    this.listeners.delete(listener);
  }

  broadcast(type: string, payload: unknown): void {
    this.unsent.push(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload));
    this.said++;
    if (!this.onRound) void this.goRound();
  }

  private async goRound(): Promise<void> {
    this.onRound = true;
    while (this.unsent.length > 0) {
      const messages = this.unsent;
      const first = this.said - messages.length;
      this.unsent = [];
      const size = Math.ceil(WORK_PER_SLICE / (WORK_PER_WRITE + messages.length));
      await inSlices([...this.listeners.keys()], size, (slice) => {
        this.wires.together(() => {
          for (const [index, message] of messages.entries())
            this.tell(slice, message, first + index);
        });
      });
    }
    this.onRound = false;
  }

  private tell(listeners: Listener[], message: Uint8Array, number: number): void {
    for (const listener of listeners) {
      if ((this.listeners.get(listener) ?? Infinity) <= number) listener.enqueueRaw(message);
    }
  }
}
