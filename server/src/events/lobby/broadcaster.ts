import { setTimeout } from 'node:timers/promises';
import { getMessageBytes, Protocol } from '@colyseus/core';
import type { GuardedClient } from '#server/platform/sockets/guarded-client';
import { inSlices } from '#server/platform/time/in-slices';

/** About a millisecond's work, counted in messages. A write costs as much as many. */
const WORK_PER_SLICE = 1000;
const WORK_PER_WRITE = 20;

/** Past this many listeners each round is followed by a rest, so that a crowd takes a bounded share of the time. */
const CROWD = 1000;
const REST_MS_PER_LISTENER = 0.1;

type Listener = GuardedClient;
type Message = { bytes: Uint8Array; isFor: (listener: Listener) => boolean };

/**
 * Sends to a crowd without holding up the ticks. A message is encoded once and handed out in slices,
 * and all that is said meanwhile goes round next, in one write for each listener.
 */
export class Broadcaster {
  /** With the number of the first message that is news to each. */
  private readonly listeners = new Map<Listener, number>();
  private unsent: Message[] = [];
  private total = 0;
  private isSending = false;

  add(listener: Listener): void {
    this.listeners.set(listener, this.total);
  }

  remove(listener: Listener): void {
    this.listeners.delete(listener);
  }

  broadcast(type: string, payload: unknown, isFor: Message['isFor'] = () => true): void {
    this.unsent.push({ bytes: getMessageBytes.raw(Protocol.ROOM_DATA, type, payload), isFor });
    this.total++;
    if (!this.isSending) void this.send();
  }

  private async send(): Promise<void> {
    this.isSending = true;
    while (this.unsent.length > 0) {
      const messages = this.unsent;
      const first = this.total - messages.length;
      this.unsent = [];
      const size = Math.ceil(WORK_PER_SLICE / (WORK_PER_WRITE + messages.length));
      await inSlices([...this.listeners.keys()], size, (slice) => {
        for (const listener of slice) {
          const since = this.listeners.get(listener);
          if (since === undefined) continue;
          for (const { bytes, isFor } of messages.slice(Math.max(0, since - first)))
            if (isFor(listener)) listener.enqueueRaw(bytes);
        }
      });
      if (this.listeners.size > CROWD) await setTimeout(this.listeners.size * REST_MS_PER_LISTENER);
    }
    this.isSending = false;
  }
}
