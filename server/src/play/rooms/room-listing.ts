import type { Room } from '@colyseus/core';
import type { Logger } from 'pino';
import type { RoomFacts } from '#shared/protocol/room-state';
import { isOutage } from '#server/platform/database/failures';
import type { RoomPlan } from '../registry/room-plan.ts';
import type { RoomStore } from './room-store.ts';

/** Keeps the lobby's list and the `lobbies` table in step with one room. */
export class RoomListing {
  private listed = '';
  private status: RoomFacts['phase'] = 'waiting';

  constructor(
    private readonly room: Room,
    private readonly lobbyId: string,
    private readonly parts: { roomStore: RoomStore; logger: Logger },
  ) {}

  update(facts: RoomFacts, players: number): void {
    const { code, name, host, phase, matchId, maxPlayers, rated, private: hidden } = facts;
    const game = this.room.roomName;
    const metadata = { code, name, game, host, phase, matchId, players, maxPlayers, rated };
    const listed = JSON.stringify([hidden, metadata]);
    if (listed !== this.listed) {
      this.listed = listed;
      this.room.setMatchmaking({ private: hidden, metadata }).catch(this.complain);
    }
    if (phase !== this.status) {
      this.status = phase;
      this.parts.roomStore.setStatus(this.lobbyId, this.room.roomId, phase).catch(this.complain);
    }
  }

  keep(plan: RoomPlan): void {
    this.parts.roomStore.setPlan(this.lobbyId, plan).catch(this.complain);
  }

  remove(): Promise<void> {
    return this.parts.roomStore.close(this.lobbyId, this.room.roomId).catch(this.complain);
  }

  private readonly complain = (error: unknown): void => {
    if (isOutage(error)) return;
    this.parts.logger.warn({ err: error }, "A room's listing could not be updated");
  };
}
