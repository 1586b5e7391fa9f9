import type { Client } from '@colyseus/core';
import { LIMITS } from '#shared/protocol/limits';
import type { Eviction } from '#server/people/players/eviction';
import type { ChatLine } from './chat.ts';

/** A banned or deleted player's lines go, and a renamed one's show the new name. */
export function linesAfter({ playerId, seat, newName }: Eviction, lines: ChatLine[]): ChatLine[] {
  if (seat === 'lost') return lines.filter((line) => line.playerId !== playerId);
  for (const line of lines)
    if (newName && line.playerId === playerId) line.payload.username = newName;
  return lines;
}

/** One room's chat. Only the last lines are kept, in memory, for those who join. */
export class ChatLog {
  private lines: ChatLine[] = [];

  constructor(private readonly audience: { broadcast(type: string, payload: unknown): void }) {}

  say(line: ChatLine): void {
    this.keep(line);
    this.audience.broadcast(line.type, line.payload);
  }

  evict(eviction: Eviction): void {
    this.lines = linesAfter(eviction, this.lines);
  }

  catchUp(client: Client): void {
    for (const { type, payload } of this.historyFor(client)) {
      client.send(type, { ...payload, earlier: true });
    }
  }

  protected keep(line: ChatLine): void {
    if (this.lines.push(line) > LIMITS.chatHistory) this.lines.shift();
  }

  protected historyFor(_client: Client): ChatLine[] {
    return this.lines;
  }
}
