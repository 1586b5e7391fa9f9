import type { Room } from '@colyseus/core';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { ListedRoom } from '#shared/protocol/rooms';
import { isOutage } from '#server/platform/database/failures';
import type { Logger } from '#server/platform/telemetry/logger';
import type { RoomStore } from './room-store.ts';
import type { RoomPlan } from './room-plan.ts';

/** Keeps the lobby's list and the `lobbies` table in step with one room. */
export class RoomListing {
  private listed = '';
  private status: RoomFacts['phase'] = 'waiting';

  constructor(
    private readonly room: Room,
    private readonly lobbyId: string,
    private readonly parts: { lobbies: RoomStore; logger: Logger },
  ) {}

  update(facts: RoomFacts, players: number): void {
    const { code, name, host, phase, matchId, maxPlayers, rated, private: hidden } = facts;
    const game = this.room.roomName;
    const metadata: ListedRoom = {
      code,
      name,
      game,
      host,
      phase,
      matchId,
      players,
      maxPlayers,
      rated,
    };
    const listed = JSON.stringify([hidden, metadata]);
    if (listed !== this.listed) {
      this.listed = listed;
      this.room.setMatchmaking({ private: hidden, metadata }).catch(this.complain);
    }
    if (phase !== this.status) {
      this.status = phase;
      this.parts.lobbies.setStatus(this.lobbyId, this.room.roomId, phase).catch(this.complain);
    }
  }

  keep(plan: RoomPlan): void {
    this.parts.lobbies.setPlan(this.lobbyId, plan).catch(this.complain);
  }

  remove(): Promise<void> {
    return this.parts.lobbies.close(this.lobbyId, this.room.roomId).catch(this.complain);
  }

  private readonly complain = (error: unknown): void => {
    if (isOutage(error)) return;
    this.parts.logger.warn({ err: error }, "A room's listing could not be updated");
  };
}
