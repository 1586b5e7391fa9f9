import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import type { CreateRoom, Reservation } from '#shared/protocol/rooms';
import type { InstalledGame } from '../games/catalog.ts';
import type { Identity } from '../players/auth-service.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { reserve } from '../sockets/reserve.ts';
import { entrantFor } from './entrant.ts';
import type { GameRoomCalls, GameRoomOptions } from './game-room.ts';
import type { LobbyStore } from './lobby-store.ts';
import { planRoom } from './room-plan.ts';
import type { Opening } from './table.ts';
import type { Whereabouts } from './whereabouts.ts';

interface OpenRoom {
  roomId: string;
  code: string;
  listing: IRoomCache;
}

async function listingOf(roomId: string | null | undefined): Promise<IRoomCache | undefined> {
  return roomId ? (await matchMaker.findRoomsByIds([roomId])).get(roomId) : undefined;
}

/** Opens rooms and lets players into them. Only the server does either. */
export class RoomDirectory {
  constructor(
    private readonly parts: { lobbies: LobbyStore; ratings: Ratings; whereabouts: Whereabouts },
  ) {}

  async create(
    player: Identity,
    game: InstalledGame,
    request: CreateRoom,
  ): Promise<{ code: string; reservation: Reservation }> {
    const plan = planRoom(game, request);
    const entrants = [await entrantFor(player, game.manifest.id, this.parts.ratings)];
    const { code, listing } = await this.parts.whereabouts.move(player.id, undefined, () =>
      this.open(game.manifest.id, { plan, source: 'room', entrants }),
    );
    return { code, reservation: await reserve(listing, player) };
  }

  async join(player: Identity, code: string): Promise<Reservation> {
    const lobby = await this.parts.lobbies.findByCode(
      code.replace(/[\s\p{Pd}]/gu, '').toUpperCase(),
    );
    const listing = await listingOf(lobby?.roomId);
    if (!listing) throw new Refused('room_not_found');
    const { roomId } = listing;
    const entrant = await entrantFor(player, listing.name, this.parts.ratings);
    await this.parts.whereabouts.move(player.id, roomId, async () => {
      const reason = await matchMaker.remoteRoomCall<GameRoomCalls, 'admit'>(roomId, 'admit', [
        entrant,
      ]);
      if (reason) throw Refused.from(reason);
      return listing;
    });
    return reserve(listing, player);
  }

  async rejoin(player: Identity): Promise<Reservation> {
    const listing = await listingOf(await this.parts.whereabouts.seatOf(player.id));
    if (!listing) throw new Refused('no_seat');
    return reserve(listing, player);
  }

  /** Opens a room with its first players seated. The caller records their whereabouts. */
  async open(game: string, opening: Omit<Opening, 'code'>): Promise<OpenRoom> {
    const { lobbies } = this.parts;
    const hostId = opening.source === 'room' ? (opening.entrants[0]?.id ?? null) : null;
    const { id: lobbyId, code } = await lobbies.open({ name: opening.plan.name, hostId, game });
    const options: GameRoomOptions = { ...opening, code, lobbyId };
    const listing = await matchMaker.createRoom(game, options);
    await lobbies.setRoomId(lobbyId, listing.roomId);
    return { roomId: listing.roomId, code, listing };
  }
}
