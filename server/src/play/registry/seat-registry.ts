import type { IRoomCache } from '@colyseus/core';
import AsyncLock from 'async-lock';
import { Refused, type Refusal } from '#shared/protocol/errors';
import type { Register } from '#server/platform/cluster/backplane';
import { callRoom, listingOf } from '#server/platform/sockets/call-room';

/** What a player is doing in a room: queueing or done playing, seated, or in a running match. */
export type Engagement = 'none' | 'seated' | 'playing';

/** A room in which a player can hold a place: a game's room or a queue. */
export interface Place {
  engagementOf(playerId: string): Engagement;
  /** The player has gone elsewhere. */
  release(playerId: string, reason?: Refusal): void;
  /** The ids of all who hold a place here. */
  holders(): string[];
}

const keyOf = (playerId: string): string => `place:${playerId}`;

/** Keeps each player to one place at a time, and knows which it is. */
export class SeatRegistry {
  private readonly lock = new AsyncLock({ maxPending: Infinity });

  /** @param journaled gives the ids of the rooms whose matches the database has the player in */
  constructor(
    private readonly register: Register,
    private readonly journaled: (playerId: string) => Promise<string[]>,
  ) {}

  /** The room in which the player holds a seat for a match that is coming or running. */
  async seatOf(playerId: string): Promise<IRoomCache | undefined> {
    const room = await this.roomOf(playerId);
    return room && (await this.engagementIn(room.roomId, playerId)) !== 'none' ? room : undefined;
  }

  /**
   * Moves a player to the room that `enter` admits them to, and only then gives up their last place,
   * so that a refusal costs nothing. Nobody is moved out of a running match.
   *
   * @param destination the room's id, when it exists already
   */
  move<Room extends { roomId: string }>(
    playerId: string,
    destination: string | undefined,
    enter: () => Promise<Room>,
  ): Promise<Room> {
    return this.lock.acquire(playerId, async () => {
      await this.refuseIfPlaying(playerId, destination);
      const room = await enter();
      // Not always the place seen above: another process may have moved them meanwhile.
      const left = await this.register.swap(keyOf(playerId), room.roomId);
      if (left !== undefined && left !== room.roomId && (await listingOf(left))) {
        // A room that is out of reach gives the seat up by itself, when nobody comes to it.
        await callRoom<Place>(left, 'release', [playerId]).catch(() => undefined);
      }
      return room;
    });
  }

  async refuseIfPlaying(playerId: string, exceptIn?: string): Promise<void> {
    const known = await this.roomOf(playerId);
    for (const roomId of known ? [known.roomId] : await this.journaled(playerId))
      if (roomId !== exceptIn && (await this.engagementIn(roomId, playerId)) === 'playing')
        throw new Refused('already_playing');
  }

  /** Hands a player from one room to the next. @returns false when they had already gone elsewhere */
  handOver(playerId: string, from: string, to: string): Promise<boolean> {
    return this.lock.acquire(playerId, () => this.register.replace(keyOf(playerId), from, to));
  }

  /** Forgets a player's place, unless `stillThere` finds that they came back meanwhile. */
  forget(playerId: string, roomId: string, stillThere: () => boolean): void {
    const forgetting = this.lock.acquire(playerId, async () => {
      if (!stillThere()) await this.register.replace(keyOf(playerId), roomId, undefined);
    });
    // An entry that is left behind does no harm, since the room is always asked too.
    forgetting.catch(() => undefined);
  }

  /** Enters the players of a rebuilt room, or of one that Redis has lost, but for those who have moved since. */
  async restore(roomId: string): Promise<void> {
    for (const playerId of await callRoom<Place, 'holders'>(roomId, 'holders', [])) {
      const entered = await this.register.get(keyOf(playerId));
      if (!(await listingOf(entered)))
        await this.register.replace(keyOf(playerId), entered, roomId);
    }
  }

  /** The queue or room that the player is in, if it still exists. */
  async roomOf(playerId: string): Promise<IRoomCache | undefined> {
    return listingOf(await this.register.get(keyOf(playerId)));
  }

  engagementIn(roomId: string, playerId: string): Promise<Engagement> {
    return callRoom<Place, 'engagementOf'>(roomId, 'engagementOf', [playerId]);
  }
}
