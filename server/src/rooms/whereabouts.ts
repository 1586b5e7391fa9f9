import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import { listingOf } from '../sockets/listing-of.ts';
import { Turns } from './turns.ts';

/** What a player is doing in a room: queueing or done playing, seated, or in a running match. */
export type Engagement = 'none' | 'seated' | 'playing';

/** A room in which a player can hold a place: a game's room or a queue. */
export interface Place {
  engagementOf(playerId: string): Engagement;
  /** The player has gone elsewhere. */
  release(playerId: string): void;
}

const PLACES_KEY = 'arcadehub:places';

/** Keeps each player to one place at a time, and knows which it is. */
export class Whereabouts {
  private readonly turns = new Turns();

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
    return this.turns.run(playerId, async () => {
      const last = (await this.roomOf(playerId))?.roomId;
      const leaving = last === destination ? undefined : last;
      if (leaving && (await this.engagementIn(leaving, playerId)) === 'playing') {
        throw new Refused('already_playing');
      }
      const room = await enter();
      await matchMaker.presence.hset(PLACES_KEY, playerId, room.roomId);
      if (leaving) await matchMaker.remoteRoomCall<Place>(leaving, 'release', [playerId]);
      return room;
    });
  }

  /** Hands a player from one room to the next. @returns false when they had already gone elsewhere */
  handOver(playerId: string, from: string, to: string): Promise<boolean> {
    return this.turns.run(playerId, async () => {
      if ((await matchMaker.presence.hget(PLACES_KEY, playerId)) !== from) return false;
      await matchMaker.presence.hset(PLACES_KEY, playerId, to);
      return true;
    });
  }

  /** Forgets a player's place, unless `stillThere` finds that they came back meanwhile. */
  forget(playerId: string, roomId: string, stillThere: () => boolean): Promise<void> {
    return this.turns.run(playerId, async () => {
      const place = await matchMaker.presence.hget(PLACES_KEY, playerId);
      if (place === roomId && !stillThere()) await matchMaker.presence.hdel(PLACES_KEY, playerId);
    });
  }

  /** The queue or room that the player is in, if it still exists. */
  async roomOf(playerId: string): Promise<IRoomCache | undefined> {
    return listingOf(await matchMaker.presence.hget(PLACES_KEY, playerId));
  }

  private engagementIn(roomId: string, playerId: string): Promise<Engagement> {
    return matchMaker.remoteRoomCall<Place, 'engagementOf'>(roomId, 'engagementOf', [playerId]);
  }
}
