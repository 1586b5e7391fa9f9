import type { Client, Room } from '@colyseus/core';
import { LIMITS } from '#shared/protocol/limits';
import type { Eviction } from '#server/people/players/eviction';
import { identityOf } from '#server/platform/sockets/reservations';
import { ChatLog, linesAfter } from '../chat/chat-log.ts';
import type { ChatLine } from '../chat/chat.ts';
import type { LiveMatch } from './live-match.ts';

/** A game room's chat. While a match with secrets runs, its players don't hear the spectators. */
export class RoomChat extends ChatLog {
  /** What spectators have said that the players may not hear yet. */
  private held: ChatLine[] = [];

  constructor(private readonly room: Room & { readonly live: LiveMatch | undefined }) {
    super(room);
  }

  override say(line: ChatLine): void {
    if (!this.hasSecrets || this.plays(line.playerId)) {
      super.say(line);
      return;
    }
    this.held = [...this.held, line].slice(-LIMITS.chatHistory);
    this.room.broadcast(line.type, line.payload, { except: this.playingClients() });
  }

  override evict(eviction: Eviction): void {
    super.evict(eviction);
    this.held = linesAfter(eviction, this.held);
  }

  /** Call when the phase changes. */
  releaseIfOver(): void {
    if (this.hasSecrets) return;
    for (const line of this.held.splice(0)) {
      this.keep(line);
      for (const client of this.playingClients()) client.send(line.type, line.payload);
    }
  }

  protected override historyFor(client: Client): ChatLine[] {
    const lines = super.historyFor(client);
    return this.plays(identityOf(client).id)
      ? lines
      : [...lines, ...this.held].slice(-LIMITS.chatHistory);
  }

  private get hasSecrets(): boolean {
    const { live } = this.room;
    return live?.match.rules.secrets !== undefined && live.phase !== 'finished';
  }

  /** By who they are, not by their socket, since a player can also watch from a second tab. */
  private plays(playerId: string): boolean {
    const seats = this.room.live?.seats ?? [];
    return seats.some((seat) => seat.kind === 'player' && seat.player.id === playerId);
  }

  private playingClients(): Client[] {
    return this.room.clients.filter((client) => this.plays(identityOf(client).id));
  }
}
