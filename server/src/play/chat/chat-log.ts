import type { Client } from '@colyseus/core';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '#shared/protocol/limits';
import type { Eviction } from '#server/people/players/eviction';
import { mayHear, sharesLobbyChat } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import type { ChatLine } from './chat.ts';

/** More than a page shows. */
const SPEAKERS_KEPT = 500;

/** Sends a message to those of a room's clients that it is for. */
export type Send = (type: string, payload: unknown, isFor?: (client: Client) => boolean) => void;

/** One room's chat. Only the last lines are kept, in memory, for those who join. */
export class ChatLog {
  lines: ChatLine[] = [];
  /** The last line of each player whose name may be on open screens. */
  private readonly speakers = new LRUCache<string, ChatLine>({
    maxSize: SPEAKERS_KEPT,
    sizeCalculation: () => 1,
  });

  constructor(
    protected readonly send: Send,
    private readonly viewers: Viewers,
  ) {}

  say(line: ChatLine): void {
    this.lines.push(line);
    // Each class has a history of its own.
    const dropped = this.lines
      .filter(({ classes }) => classes?.[0] === line.classes?.[0])
      .at(-1 - LIMITS.chatHistory);
    this.lines = this.lines.filter((one) => one !== dropped);
    this.speakers.set(line.playerId, line);
    this.send(line.type, line.payload, (client) => this.reaches(client, line));
  }

  /** Takes a player's lines out of the history and off the screens, or shows them under a new name. */
  retract(playerId: string, newName?: string): void {
    const last = this.speakers.get(playerId);
    if (!last) return;
    const { username } = last.payload;
    if (newName) last.payload.username = newName;
    else this.speakers.delete(playerId);
    if (!newName) this.lines = this.lines.filter((line) => line.playerId !== playerId);
    else
      for (const line of this.lines)
        if (line.playerId === playerId) line.payload.username = newName;
    this.send('retract', { username, ...(newName && { newName }) }, (client) =>
      this.isAmong(client, last),
    );
  }

  evict({ playerId, seat, newName }: Eviction): void {
    if (seat === 'lost' || newName) this.retract(playerId, newName);
  }

  catchUp(client: Client): void {
    for (const line of this.lines)
      if (this.reaches(client, line)) client.send(line.type, { ...line.payload, earlier: true });
  }

  protected reaches(client: Client, line: ChatLine): boolean {
    return this.isAmong(client, line) && mayHear(this.viewers.of(client), line.playerId);
  }

  private isAmong(client: Client, { classes }: ChatLine): boolean {
    return !classes || sharesLobbyChat(this.viewers.of(client), classes);
  }
}
