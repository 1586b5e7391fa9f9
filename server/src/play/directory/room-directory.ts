import type { IRoomCache } from '@colyseus/core';
import { isParty } from '#shared/kit/modes';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Utterance } from '#shared/protocol/reports';
import {
  listedRoomShape,
  type CreateRoom,
  type JoinRoom,
  type ListedRoom,
  type OwnRooms,
  type Reservation,
  type ReservedRoom,
  type Role,
} from '#shared/protocol/rooms';
import { checkClassRules, classesFor } from '#server/people/classes/class-rules';
import type { Audience, Viewer } from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { Viewers } from '#server/people/social/viewers';
import type { Identity } from '#server/platform/http/route';
import { askRoom, callRoom, listingOf } from '#server/platform/sockets/call-room';
import type { Reservations } from '#server/platform/sockets/reservations';
import type { Topic } from '#server/platform/sockets/topic';
import { isoOf, type Clock } from '#server/platform/time/clock';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';
import { ratedPlayerOf, type RatedPlayer } from '../registry/rated-player.ts';
import type { RoomRow } from '../registry/room-entity.ts';
import { planRoom, unratedReason, type RoomPlan } from '../registry/room-plan.ts';
import type { SeatRegistry } from '../registry/seat-registry.ts';
import type { GameRoomCalls } from '../rooms/game-room.ts';
import type { RoomCapacity } from '../rooms/room-capacity.ts';
import { audienceOf } from '../rooms/room-listing.ts';
import type { RoomStore } from '../rooms/room-store.ts';
import { retryWhileMoving, type RoomRunner, type RunningRoom } from './room-runner.ts';

/** Has a bot's stream look for its seat now. With a `channel`, every other stream of that bot ends. */
export type BotCalls = Topic<{ botId: string; channel?: string }>;

interface Parts {
  botCalls: BotCalls;
  capacity: RoomCapacity;
  clock: Clock;
  games: readonly InstalledGame[];
  roomStore: RoomStore;
  gameContent: GameContent;
  speech: Speech;
  viewers: Viewers;
  ratings: Ratings;
  reservations: Reservations;
  runner: RoomRunner;
  seatRegistry: SeatRegistry;
}

/** A signed-in player, and the network that they call from. */
export type Caller = Identity & { network: string };

/** Opens rooms, finds them by code and lets players in. Only the server does any of these. */
export class RoomDirectory {
  constructor(private readonly parts: Parts) {}

  async create(player: Caller, request: CreateRoom): Promise<ReservedRoom> {
    const { games, gameContent, ratings, seatRegistry } = this.parts;
    const game = findGame(games, request.game);
    const plan = await this.planFor(player, request);
    const { loadout } = request;
    await gameContent.refresh(game);
    gameContent.check(game, loadout, plan.settings);
    const entrants = [{ ...(await ratedPlayerOf(player, request.game, ratings)), loadout }];
    const { code, listing } = await seatRegistry.move(player.id, undefined, () =>
      this.open(player, request.game, plan, entrants),
    );
    return { code, reservation: await this.reserve(listing, player) };
  }

  /** Opens a room in which its owner has no seat. A party there needs no Start. @returns its code */
  async createEmpty(player: Caller, request: CreateRoom): Promise<string> {
    const plan = await this.planFor(player, request);
    const beginsAtOnce = isParty(
      findGame(this.parts.games, request.game).manifest.metadata,
      plan.settings,
    );
    return (await this.open(player, request.game, plan, [], beginsAtOnce)).code;
  }

  private async planFor({ id, network }: Caller, request: CreateRoom): Promise<RoomPlan> {
    const { capacity, clock, games, speech, viewers } = this.parts;
    const game = findGame(games, request.game);
    capacity.check(network);
    const viewer = await viewers.read(id);
    checkClassRules(viewer, clock.now(), request.game);
    const classes = classesFor(viewer, request.classes);
    return { ...planRoom(game, request, speech.namerFor(viewer, 'room')), classes };
  }

  private async open(
    { id, network }: Caller,
    game: string,
    plan: RoomPlan,
    entrants: RatedPlayer[],
    beginsAtOnce = false,
  ): Promise<RunningRoom> {
    if ((await this.parts.roomStore.ownedBy(id)).length >= LIMITS.openRooms)
      throw new Refused('too_many_rooms', { limit: LIMITS.openRooms });
    return this.parts.runner.open(
      game,
      { plan, source: 'room', entrants, network, beginsAtOnce },
      id,
    );
  }

  async join(player: Caller, code: string, request: JoinRoom): Promise<Reservation> {
    const { clock, runner, viewers } = this.parts;
    const viewer = await viewers.read(player.id);
    return retryWhileMoving(async () => {
      const listing = await runner.find(code, viewer, player.network);
      // Whoever has a seat may always return to it, and a frozen room starts nothing by itself.
      const pupilOf = viewer.pupilOf && { ...viewer.pupilOf, frozen: null };
      if (
        pupilOf &&
        (await this.parts.seatRegistry.engagementIn(listing.roomId, player.id)) === 'none'
      )
        checkClassRules({ ...viewer, pupilOf }, clock.now(), listing.name);
      return this.enter(player, listing, request);
    });
  }

  private async enter(
    player: Identity,
    listing: IRoomCache,
    { as, loadout }: JoinRoom,
  ): Promise<Reservation> {
    const { roomId } = listing;
    const { games, gameContent, ratings } = this.parts;
    // A match goes on though its game has been removed.
    const game = games.find(({ manifest }) => manifest.id === listing.name);
    if (as === 'player' && game) await gameContent.refresh(game);
    const entrant = { ...(await ratedPlayerOf(player, listing.name, ratings)), loadout };
    const enter = async (): Promise<IRoomCache> => {
      if (!(await listingOf(roomId))) throw new Refused('room_not_found');
      await askRoom<GameRoomCalls, 'admit'>(roomId, 'admit', [entrant, as]);
      return listing;
    };
    await (as === 'player' ? this.parts.seatRegistry.move(player.id, roomId, enter) : enter());
    return this.reserve(listing, player, as);
  }

  private reserve(listing: IRoomCache, player: Identity, as?: Role): Promise<Reservation> {
    if (player.isBot) this.parts.botCalls.publish({ botId: player.id });
    return this.parts.reservations.reserve(listing, player, as);
  }

  /** @param summonedTo the code of a tournament's room that waits for them, which goes before all but a running match */
  async rejoin(player: Caller, summonedTo: string | undefined): Promise<ReservedRoom> {
    try {
      if (summonedTo) {
        const reservation = await this.join(player, summonedTo, { as: 'player' });
        return { code: summonedTo, reservation };
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    return retryWhileMoving(async () => {
      const listing = await this.seatOf(player.id);
      const { code } = listedRoomShape.parse(listing.metadata);
      return { code, reservation: await this.enter(player, listing, { as: 'player' }) };
    });
  }

  async describe({ id }: Identity, code: string): Promise<ListedRoom> {
    const viewer = await this.parts.viewers.read(id);
    const found = await retryWhileMoving(() => this.parts.runner.lookUp(code, viewer));
    if ('running' in found) return listedRoomShape.parse(found.running.metadata);
    const { row, plan } = found;
    const rated = !unratedReason(findGame(this.parts.games, row.game), plan, [], 'room');
    const empty = { host: '', phase: 'waiting', matchId: '', players: plan.bots.length } as const;
    const { name, maxPlayers } = plan;
    return { ...empty, code: row.code, name, game: row.game, maxPlayers, rated };
  }

  /** Undefined when the room does not exist for them. */
  async audienceOf(viewer: Viewer, code: string): Promise<Audience | undefined> {
    const found = await this.parts.runner.lookUp(code, viewer).catch(() => undefined);
    return (
      found &&
      ('running' in found
        ? audienceOf(found.running)
        : this.parts.runner.audienceAtRest(found.row, viewer))
    );
  }

  async roomsOf(playerId: string): Promise<OwnRooms> {
    const { roomStore } = this.parts;
    const [owned, seated] = [
      await roomStore.ownedBy(playerId),
      await roomStore.withMatchOf(playerId),
    ];
    const shown = ({ code, name, game }: RoomRow): OwnRooms['paused'][number] => ({
      code,
      name,
      game,
    });
    return {
      rooms: owned.map((row) => ({ ...shown(row), persistent: row.plan !== null })),
      paused: seated.filter(({ status }) => status === 'paused').map(shown),
    };
  }

  async namesBy(playerId: string): Promise<Utterance[]> {
    const rows = await this.parts.roomStore.ownedBy(playerId);
    return rows.map(({ createdAt, name }) => ({ at: isoOf(createdAt), kind: 'room', text: name }));
  }

  /** Not during a match, or an owner who was losing could wipe it out. */
  async remove(player: Identity, code: string): Promise<void> {
    const row = await this.parts.roomStore.findByCode(code);
    if (!row) throw new Refused('room_not_found');
    if (row.hostId !== player.id) {
      await this.describe(player, code);
      throw new Refused('not_owner');
    }
    const listing = await listingOf(row.roomId);
    const phase = listedRoomShape.safeParse(listing?.metadata).data?.phase ?? 'waiting';
    const playing = listing
      ? phase !== 'waiting' && phase !== 'finished'
      : await this.parts.roomStore.hasMatchInJournal(row.id);
    if (playing) throw new Refused('match_running');
    if (listing) {
      await callRoom<GameRoomCalls>(listing.roomId, 'close', [refusal('room_removed')]);
    }
    await this.parts.roomStore.remove(row.id);
  }

  /** For an account that is being deleted. Rooms in use go on until they empty, under no code. */
  async disown(playerId: string): Promise<void> {
    const { roomStore } = this.parts;
    for (const { id } of await roomStore.ownedBy(playerId)) await roomStore.remove(id);
  }

  /** The journal knows of a seat even when its room, or Redis, has just been lost. */
  private async seatOf(playerId: string): Promise<IRoomCache> {
    const { roomStore, seatRegistry } = this.parts;
    const known = await seatRegistry.seatOf(playerId);
    if (known) return known;
    for (const { roomId } of await roomStore.withMatchOf(playerId)) {
      const listing = await listingOf(roomId);
      if (!listing) throw new Refused('room_unavailable');
      if ((await seatRegistry.engagementIn(listing.roomId, playerId)) !== 'none') return listing;
    }
    throw new Refused('no_seat');
  }
}
