import { matchMaker, type IRoomCache } from '@colyseus/core';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import {
  listedRoomShape,
  type CreateRoom,
  type ListedRoom,
  type OwnRooms,
  type Reservation,
  type JoinRoom,
} from '#shared/protocol/rooms';
import type { ProfanityFilter } from '../chat/profanity.ts';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import type { Outfitter } from '../games/outfitter.ts';
import type { Identity } from '../players/auth-service.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { listingOf } from '../sockets/listing-of.ts';
import { answerIn } from '../sockets/reply.ts';
import { reserve } from '../sockets/reserve.ts';
import { entrantFor } from './entrant.ts';
import type { GameRoomCalls } from './game-room.ts';
import type { Lobby } from './lobby-entity.ts';
import type { LobbyStore } from './lobby-store.ts';
import type { RoomOptions } from './open-room.ts';
import { planRoom, roomPlanShape } from './room-plan.ts';
import type { Opening } from './table.ts';
import { Turns } from './turns.ts';
import type { Whereabouts } from './whereabouts.ts';

interface RunningRoom {
  roomId: string;
  code: string;
  listing: IRoomCache;
}

interface Parts {
  games: readonly InstalledGame[];
  lobbies: LobbyStore;
  outfitter: Outfitter;
  profanity: ProfanityFilter;
  ratings: Ratings;
  whereabouts: Whereabouts;
}

/** Opens rooms, finds them by code and lets players in. Only the server does any of these. */
export class RoomDirectory {
  /** So that two who come to an empty persistent room at once end up in the same one. */
  private readonly wakings = new Turns();

  constructor(private readonly parts: Parts) {}

  async create(
    player: Identity,
    request: CreateRoom,
  ): Promise<{ code: string; reservation: Reservation }> {
    const { games, lobbies, outfitter, profanity, ratings, whereabouts } = this.parts;
    const game = findGame(games, request.game);
    const plan = planRoom(game, request, profanity);
    const { loadout } = request;
    await outfitter.refresh(game);
    outfitter.check(game, loadout, plan.settings);
    const entrants = [{ ...(await entrantFor(player, request.game, ratings)), loadout }];
    const { code, listing } = await whereabouts.move(player.id, undefined, async () => {
      if ((await lobbies.ownedBy(player.id)).length >= LIMITS.openRooms) {
        throw new Refused('too_many_rooms', { limit: LIMITS.openRooms });
      }
      return this.open(request.game, { plan, source: 'room', entrants }, player.id);
    });
    return { code, reservation: await reserve(listing, player) };
  }

  async join(player: Identity, code: string, { as, loadout }: JoinRoom): Promise<Reservation> {
    const listing = await this.find(code);
    const { roomId } = listing;
    const { games, outfitter, ratings } = this.parts;
    if (as === 'player') await outfitter.refresh(findGame(games, listing.name));
    const entrant = { ...(await entrantFor(player, listing.name, ratings)), loadout };
    const enter = async (): Promise<IRoomCache> => {
      if (!(await listingOf(roomId))) throw new Refused('room_not_found');
      const reply = await matchMaker.remoteRoomCall<GameRoomCalls, 'admit'>(roomId, 'admit', [
        entrant,
        as,
      ]);
      answerIn(reply);
      return listing;
    };
    await (as === 'player' ? this.parts.whereabouts.move(player.id, roomId, enter) : enter());
    return reserve(listing, player, as);
  }

  /** @param summonedTo the code of a tournament's room that waits for them, which goes before all but a running match */
  async rejoin(player: Identity, summonedTo: string | undefined): Promise<Reservation> {
    try {
      if (summonedTo) return await this.join(player, summonedTo, { as: 'player' });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    const listing = await this.parts.whereabouts.seatOf(player.id);
    if (!listing) throw new Refused('no_seat');
    return reserve(listing, player);
  }

  async describe(code: string): Promise<ListedRoom> {
    return listedRoomShape.parse((await this.find(code)).metadata);
  }

  async ownedBy(playerId: string): Promise<OwnRooms['rooms']> {
    const rooms = await this.parts.lobbies.ownedBy(playerId);
    return rooms.map(({ code, name, game, plan }) => ({
      code,
      name,
      game,
      persistent: plan !== null,
    }));
  }

  /** Not during a match, or an owner who was losing could wipe it out. */
  async remove(player: Identity, code: string): Promise<void> {
    const lobby = await this.lobbyOf(code);
    if (lobby.hostId !== player.id) throw new Refused('not_owner');
    const listing = await listingOf(lobby.roomId);
    const phase = listedRoomShape.safeParse(listing?.metadata).data?.phase ?? 'waiting';
    if (phase !== 'waiting' && phase !== 'finished') throw new Refused('match_running');
    if (listing) {
      await matchMaker.remoteRoomCall<GameRoomCalls>(listing.roomId, 'close', [
        refusal('room_removed'),
      ]);
    }
    await this.parts.lobbies.remove(lobby.id);
  }

  /** For an account that is being deleted. Rooms in use go on until they empty, under no code. */
  async disown(playerId: string): Promise<void> {
    const { lobbies } = this.parts;
    for (const { id } of await lobbies.ownedBy(playerId)) await lobbies.remove(id);
  }

  /** Opens a room with its first players seated. The caller records their whereabouts. */
  async open(game: string, opening: Opening, ownerId: string | null): Promise<RunningRoom> {
    return this.run(await this.parts.lobbies.open(game, opening.plan, ownerId), opening);
  }

  private async run({ id, code, game, hostId }: Lobby, opening: Opening): Promise<RunningRoom> {
    const options: RoomOptions = { ...opening, code, lobbyId: id, ownerId: hostId };
    const listing = await matchMaker.createRoom(game, options);
    await this.parts.lobbies.setRoomId(id, listing.roomId);
    return { roomId: listing.roomId, code, listing };
  }

  private async lobbyOf(code: string): Promise<Lobby> {
    const lobby = await this.parts.lobbies.findByCode(code);
    if (!lobby) throw new Refused('room_not_found');
    return lobby;
  }

  /** The running room with this code. A persistent room that is empty is started again. */
  private async find(code: string): Promise<IRoomCache> {
    const { id, roomId } = await this.lobbyOf(code);
    return (await listingOf(roomId)) ?? this.wakings.run(id, () => this.wake(code));
  }

  private async wake(code: string): Promise<IRoomCache> {
    const lobby = await this.lobbyOf(code);
    const running = await listingOf(lobby.roomId);
    if (running) return running;
    if (lobby.plan === null) throw new Refused('room_not_found');
    findGame(this.parts.games, lobby.game);
    const plan = roomPlanShape.parse(JSON.parse(lobby.plan));
    return (await this.run(lobby, { plan, source: 'room', entrants: [] })).listing;
  }
}
