import type { Client, Deferred, Room } from '@colyseus/core';

/** The stock SDK's own way back after a drop, kept open for as long as the seat is held. */
export class Reconnections {
  private readonly open = new Map<string, Deferred<Client>>();

  constructor(private readonly room: Room) {}

  allow(client: Client, playerId: string): void {
    this.end(playerId);
    const reconnection = this.room.allowReconnection(client, 'manual');
    reconnection.catch(() => undefined);
    // Colyseus gives a plain, rejected promise for a client that had not finished joining.
    if ('reject' in reconnection) this.open.set(playerId, reconnection);
  }

  /** The player is back, by any way, or the seat is gone. */
  end(playerId: string): void {
    this.open.get(playerId)?.reject();
    this.open.delete(playerId);
  }
}
