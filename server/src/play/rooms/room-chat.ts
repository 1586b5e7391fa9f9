import type { Client, Room } from '@colyseus/core';
import type { Viewers } from '#server/people/social/viewers';
import { identityOf } from '#server/platform/sockets/reservations';
import { ChatLog } from '../chat/chat-log.ts';
import type { ChatLine } from '../chat/chat.ts';
import type { LiveMatch } from './live-match.ts';

/** A game room's chat. While a match with secrets runs, its players don't hear the spectators. */
export class RoomChat extends ChatLog {
  /** What spectators have said that the players may not hear yet. */
  private readonly held = new WeakSet<ChatLine>();

  constructor(
    private readonly room: Room & { readonly live: LiveMatch | undefined },
    viewers: Viewers,
  ) {
    super((type, payload, isFor = () => true) => {
      // A socket in the middle of reconnecting has no identity yet.
      for (const client of room.clients.filter((one) => one.auth && isFor(one)))
        client.send(type, payload);
    }, viewers);
  }

  override say(line: ChatLine): void {
    if (this.hasSecrets && !this.plays(line.playerId)) this.held.add(line);
    super.say(line);
  }

  /** Call when the phase changes. */
  releaseIfOver(): void {
    if (this.hasSecrets) return;
    for (const line of this.lines) {
      if (!this.held.delete(line)) continue;
      this.send(
        line.type,
        line.payload,
        (client) => this.plays(identityOf(client).id) && this.reaches(client, line),
      );
    }
  }

  protected override reaches(client: Client, line: ChatLine): boolean {
    return (
      super.reaches(client, line) && !(this.held.has(line) && this.plays(identityOf(client).id))
    );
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
}
