import type { Client, Room } from '@colyseus/core';
import { LIMITS } from '#shared/protocol/limits';
import type { ChatLine } from './chat.ts';

/** One room's talk. Only the last lines are kept, in memory, for those who join. */
export class ChatLog {
  private readonly lines: ChatLine[] = [];

  constructor(private readonly room: Room) {}

  say(line: ChatLine): void {
    if (this.lines.push(line) > LIMITS.chatHistory) this.lines.shift();
    this.room.broadcast(line.type, line.payload);
  }

  catchUp(client: Client): void {
    for (const { type, payload } of this.lines) client.send(type, { ...payload, earlier: true });
  }
}
