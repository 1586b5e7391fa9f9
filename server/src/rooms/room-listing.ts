import type { Room } from '@colyseus/core';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { ListedRoom } from '#shared/protocol/rooms';
import type { Logger } from '../telemetry/logger.ts';
import type { LobbyStore } from './lobby-store.ts';

/** Keeps the lobby's list and the `lobbies` table in step with one room. */
export class RoomListing {
  private listed = '';
  private status: RoomFacts['phase'] = 'waiting';
  private removed = false;
  /** Writes go one after another, so that the last one stands. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly room: Room,
    private readonly lobbyId: string,
    private readonly parts: { lobbies: LobbyStore; logger: Logger },
  ) {}

  update({ code, name, host, phase, maxPlayers, rated, seats, private: hidden }: RoomFacts): void {
    if (this.removed) return;
    const game = this.room.roomName;
    const metadata: ListedRoom = {
      code,
      name,
      game,
      host,
      phase,
      players: seats.length,
      maxPlayers,
      rated,
    };
    const listed = JSON.stringify([hidden, metadata]);
    if (listed !== this.listed) {
      this.listed = listed;
      void this.room.setMatchmaking({ private: hidden, metadata }).catch(this.complain);
    }
    if (phase !== this.status) {
      this.status = phase;
      this.write(() => this.parts.lobbies.setStatus(this.lobbyId, phase));
    }
  }

  async remove(): Promise<void> {
    this.removed = true;
    this.write(() => this.parts.lobbies.close(this.lobbyId));
    await this.writing;
  }

  private write(change: () => Promise<void>): void {
    this.writing = this.writing.then(change).catch(this.complain);
  }

  private readonly complain = (error: unknown): void => {
    this.parts.logger.warn({ err: error }, "A room's listing could not be updated");
  };
}
