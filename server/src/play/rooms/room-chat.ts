import type { Client, Room } from '@colyseus/core';
import { ChatLog } from '../chat/chat-log.ts';
import type { ChatLine } from '../chat/chat.ts';
import { identityOf } from '#server/platform/sockets/reserve';
import type { PhaseMachine } from './phase-machine.ts';

/** A game room's talk. While a match with secrets runs, its players don't hear the spectators. */
export class RoomChat {
  private readonly log: ChatLog;

  constructor(
    room: Room,
    private readonly machine: PhaseMachine,
  ) {
    this.log = new ChatLog(room, (client) => this.hasSecrets && this.plays(client));
  }

  say(line: ChatLine, speaker: Client): void {
    if (this.hasSecrets && !this.plays(speaker)) this.log.whisper(line);
    else this.log.say(line);
  }

  catchUp(client: Client): void {
    this.log.catchUp(client);
  }

  /** Call when the phase changes. */
  releaseIfOver(): void {
    if (!this.hasSecrets) this.log.release((client) => this.plays(client));
  }

  private get hasSecrets(): boolean {
    return this.machine.running?.match.rules.secrets !== undefined;
  }

  /** By who they are, not by their socket, since a player can also watch from a second tab. */
  private plays(client: Client): boolean {
    const { id } = identityOf(client);
    const seats = this.machine.live?.terms.seats ?? [];
    return seats.some((seat) => seat.kind === 'player' && seat.player.id === id);
  }
}
