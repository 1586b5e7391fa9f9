import type { Socket } from 'node:net';
import { getMessageBytes, Protocol } from '@colyseus/core';

/** How every `action` begins, before the client masks it. */
const ACTION = Uint8Array.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'action'));
/** In a client's short WebSocket frame: two bytes of header, then the mask, then the message. */
const [MASK_AT, MASK_BYTES, MESSAGE_AT] = [2, 4, 6];
const MAX_CHUNK_BYTES = 128;
const MAX_WAITING = 256;

/** Only a guess, which at worst makes something else wait for a beat. */
function looksLikeAction(chunk: Buffer): boolean {
  if (chunk.length > MAX_CHUNK_BYTES) return false;
  for (let index = 0; index < ACTION.length; index++) {
    const mask = chunk[MASK_AT + (index % MASK_BYTES)] ?? 0;
    if (((chunk[MESSAGE_AT + index] ?? 0) ^ mask) !== ACTION[index]) return false;
  }
  return true;
}

/**
 * Lets inputs wait unread until the next beat, before which none can count. Read one by one, each
 * finds the processor's caches cold and costs several times as much. Anything else from the same
 * socket empties the tray first, so its messages keep their order.
 */
export class InputTray {
  private open = false;
  private waiting: (() => void)[] = [];

  /** Takes the place of `push`, by which Node hands a stream what has arrived. */
  serve(stream: Socket): void {
    const push = stream.push.bind(stream);
    let held = 0;
    stream.push = (chunk: Buffer | null): boolean => {
      if (this.open && this.waiting.length < MAX_WAITING && chunk && looksLikeAction(chunk)) {
        held++;
        this.waiting.push(() => {
          held--;
          push(chunk);
        });
        return true;
      }
      if (held > 0) this.empty();
      return push(chunk);
    };
  }

  /** @param open whether beats are sure to come, and enough inputs for the wait to pay */
  setOpen(open: boolean): void {
    this.open = open;
    // Not at once, since a beat that has just ended a match may be the caller.
    if (!open && this.waiting.length > 0) queueMicrotask(this.empty.bind(this));
  }

  empty(): void {
    const { waiting } = this;
    this.waiting = [];
    for (const read of waiting) read();
  }
}
