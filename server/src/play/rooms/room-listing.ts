import type { IRoomCache, Room } from '@colyseus/core';
import type { Logger } from 'pino';
import * as z from 'zod';
import { isRecord } from '#shared/kit/is-record';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { Audience } from '#server/people/social/reach';
import { isOutage } from '#server/platform/database/failures';
import type { RoomPlan } from '../registry/room-plan.ts';
import type { RoomStore } from './room-store.ts';

const audienceShape = z.object({
  audience: z.object({ hostIds: z.array(z.string()), classes: z.array(z.string()).optional() }),
});

/** Whom a running game room is for. Its listing holds this too, which no client is shown. */
export function audienceOf({ metadata }: IRoomCache): Audience {
  return audienceShape.parse(metadata).audience;
}

export function isEmptyRoom({ metadata }: IRoomCache): boolean {
  return isRecord(metadata) && metadata.isEmpty === true;
}

/** Keeps the lobby's list and the `lobbies` table in step with one room. */
export class RoomListing {
  private listed = '';
  private status: RoomFacts['phase'] = 'waiting';

  constructor(
    private readonly room: Room,
    private readonly lobbyId: string,
    private readonly parts: { roomStore: RoomStore; logger: Logger },
  ) {}

  update(facts: RoomFacts, players: number, audience: Audience, isEmpty: boolean): void {
    const { code, name, host, phase, matchId, maxPlayers, rated, private: hidden } = facts;
    const game = this.room.roomName;
    const metadata = {
      code,
      name,
      game,
      host,
      phase,
      matchId,
      players,
      maxPlayers,
      rated,
      party: facts.party,
      isEmpty,
      audience,
    };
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
