import type { Client } from '@colyseus/core';
import { LIMITS } from '#shared/protocol/limits';
import type { ChatLine } from './chat.ts';

interface Audience {
  readonly clients: readonly Client[];
  broadcast(type: string, payload: unknown, options?: { except: Client[] }): void;
}

function keep(lines: ChatLine[], line: ChatLine): void {
  if (lines.push(line) > LIMITS.chatHistory) lines.shift();
}

/** One room's talk. Only the last lines are kept, in memory, for those who join. */
export class ChatLog {
  private readonly lines: ChatLine[] = [];
  /** What spectators have said that the players may not hear yet. */
  private held: ChatLine[] = [];

  /** @param isShielded whether a client is playing a match with secrets, which hints would spoil */
  constructor(
    private readonly room: Audience,
    private readonly isShielded: (client: Client) => boolean = () => false,
  ) {}

  say(line: ChatLine): void {
    keep(this.lines, line);
    this.room.broadcast(line.type, line.payload);
  }

  /** Says a line to all but the shielded, who hear it on `release`. */
  whisper(line: ChatLine): void {
    keep(this.held, line);
    this.room.broadcast(line.type, line.payload, {
      except: this.room.clients.filter(this.isShielded),
    });
  }

  /** @param wasShielded picks those who have not heard the held lines */
  release(wasShielded: (client: Client) => boolean): void {
    const { held } = this;
    if (held.length === 0) return;
    this.held = [];
    const late = this.room.clients.filter(wasShielded);
    for (const line of held) {
      keep(this.lines, line);
      for (const client of late) client.send(line.type, line.payload);
    }
  }

  catchUp(client: Client): void {
    const lines = this.isShielded(client) ? this.lines : [...this.lines, ...this.held];
    for (const { type, payload } of lines.slice(-LIMITS.chatHistory)) {
      client.send(type, { ...payload, earlier: true });
    }
  }
}
