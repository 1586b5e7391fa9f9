import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import type { Membership } from '#server/platform/cluster/membership';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { Rebuilt } from '../journal/recovery.ts';
import { listingOf, localRoom } from '#server/platform/sockets/listing-of';
import type { Lobby } from './room-entity.ts';
import type { RoomStore } from './room-store.ts';
import type { RoomOptions } from './open-room.ts';
import { roomPlanShape } from './room-plan.ts';
import type { Opening } from './table.ts';
import type { SeatRegistry } from './seat-registry.ts';

export interface RunningRoom {
  roomId: string;
  code: string;
  listing: IRoomCache;
}

interface Parts {
  games: readonly InstalledGame[];
  lobbies: RoomStore;
  membership: Membership;
  seatRegistry: SeatRegistry;
}

/** Starts the Colyseus room behind a code, and sees to it that there is only ever one. */
export class RoomRunner {
  constructor(private readonly parts: Parts) {}

  /** Opens a room with its first players seated. The caller records their seatRegistry. */
  async open(game: string, opening: Opening, ownerId: string | null): Promise<RunningRoom> {
    const { plan, fixture } = opening;
    const lobby = await this.parts.lobbies.open(game, plan, ownerId, fixture?.matchId);
    const listing = await this.run(lobby, opening);
    return { roomId: listing.roomId, code: lobby.code, listing };
  }

  /** The running room with this code. A persistent room that is empty is started again. */
  async find(code: string): Promise<IRoomCache> {
    const { games, lobbies, membership } = this.parts;
    const lobby = await lobbies.findByCode(code);
    if (!lobby) throw new Refused('room_not_found');
    const { id, game, plan, roomId, processId } = lobby;
    const running = await listingOf(roomId);
    if (running) return running;
    // Redis may have lost the listing of a room that is still there.
    const unlisted =
      roomId !== null &&
      (processId === membership.id ? localRoom(roomId) : membership.holdsLease(processId));
    if (unlisted || (await lobbies.hasMatchInJournal(id))) throw new Refused('room_unavailable');
    if (plan === null) throw new Refused('room_not_found');
    findGame(games, game);
    return this.run(lobby, {
      plan: roomPlanShape.parse(JSON.parse(plan)),
      source: 'room',
      entrants: [],
    });
  }

  /** Opens a rebuilt match's room in this process, under its old code. */
  async reopen(rebuilt: Rebuilt): Promise<void> {
    const { lobbies, seatRegistry } = this.parts;
    const { room, plan, source, seats, record } = rebuilt.opening;
    const players = seats.flatMap((seat, index) =>
      'id' in seat && rebuilt.match.isSeated(index) ? seat.id : [],
    );
    // The match's last room may still be listed, and each call to it would wait for a timeout.
    const places = await Promise.all(players.map((id) => seatRegistry.roomOf(id)));
    for (const last of [
      await listingOf((await lobbies.findByCode(room.code))?.roomId),
      ...places,
    ]) {
      const isOwn = listedRoomShape.safeParse(last?.metadata).data?.code === room.code;
      if (last && isOwn) await matchMaker.driver.remove(last.roomId);
    }
    const options: RoomOptions = {
      ...room,
      plan: { ...plan, bots: [] },
      source,
      entrants: [],
      rebuilt,
    };
    const listing = await matchMaker.handleCreateRoom(record.game, options);
    const moves = players.map((id) =>
      seatRegistry.move(id, listing.roomId, () => Promise.resolve(listing)),
    );
    // Whoever is refused has begun another match meanwhile, and this seat runs out in time.
    void Promise.allSettled(moves);
  }

  private async run(lobby: Lobby, opening: Opening): Promise<IRoomCache> {
    const { lobbies, membership } = this.parts;
    if (membership.draining) throw new Refused('server_stopping');
    const { id: lobbyId, code, game, hostId: ownerId, roomId: lastRoomId } = lobby;
    // The load balancer spreads the rooms that players open, but not the queue's or a tournament's.
    const processId = ownerId === null ? membership.nextHost() : membership.id;
    const options: RoomOptions = { ...opening, code, lobbyId, ownerId, lastRoomId, processId };
    try {
      return await matchMaker.createRoom(game, options);
    } catch (error) {
      const { roomId = null } = (await lobbies.findByCode(code)) ?? {};
      const first = roomId === lastRoomId ? undefined : await listingOf(roomId);
      if (first) return first;
      throw roomId === lastRoomId && processId === membership.id
        ? error
        : new Refused('room_unavailable');
    }
  }
}
