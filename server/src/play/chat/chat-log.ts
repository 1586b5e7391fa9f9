import type { Client } from '@colyseus/core';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '#shared/protocol/limits';
import type { Eviction } from '#server/people/players/eviction';
import { mayHear } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import type { ChatLine } from './chat.ts';

/** More than a page shows. */
const SPEAKERS_KEPT = 500;

/** Sends a message to those of a room's clients that it is for. */
export type Send = (type: string, payload: unknown, isFor?: (client: Client) => boolean) => void;

/** One room's chat. Only the last lines are kept, in memory, for those who join. */
export class ChatLog {
  lines: ChatLine[] = [];
  /** The names that lines on open screens may bear, by player. */
  private readonly speakers = new LRUCache<string, string>({
    maxSize: SPEAKERS_KEPT,
    sizeCalculation: () => 1,
  });

  constructor(
    protected readonly send: Send,
    private readonly viewers: Viewers,
  ) {}

  say(line: ChatLine): void {
    if (this.lines.push(line) > LIMITS.chatHistory) this.lines.shift();
    this.speakers.set(line.playerId, line.payload.username);
    this.send(line.type, line.payload, (client) => this.reaches(client, line));
  }

  /** Takes a player's lines out of the history and off the screens, or shows them under a new name. */
  retract(playerId: string, newName?: string): void {
    const username = this.speakers.get(playerId);
    if (username === undefined) return;
    this.speakers.set(playerId, newName);
    if (!newName) this.lines = this.lines.filter((line) => line.playerId !== playerId);
    else
      for (const line of this.lines)
        if (line.playerId === playerId) line.payload.username = newName;
    this.send('retract', { username, ...(newName && { newName }) });
  }

  evict({ playerId, seat, newName }: Eviction): void {
    if (seat === 'lost' || newName) this.retract(playerId, newName);
  }

  catchUp(client: Client): void {
    for (const line of this.lines)
      if (this.reaches(client, line)) client.send(line.type, { ...line.payload, earlier: true });
  }

  protected reaches(client: Client, line: ChatLine): boolean {
    return mayHear(this.viewers.of(client), line.playerId);
  }
}
