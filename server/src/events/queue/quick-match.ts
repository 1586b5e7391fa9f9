import { matchMaker, type IRoomCache } from '@colyseus/core';
import { refusal, Refused } from '#shared/protocol/errors';
import { TEAMS } from '#shared/protocol/leaderboard';
import type { Reservation } from '#shared/protocol/rooms';
import { checkClassRules, classesFor } from '#server/people/classes/class-rules';
import type { Backplane } from '#server/platform/cluster/backplane';
import type { Identity } from '#server/platform/http/route';
import { callRoom, listingOf } from '#server/platform/sockets/call-room';
import { retryWhileMoving, type RoomRunner } from '#server/play/directory/room-runner';
import { ratedPlayerOf, type RatedPlayer } from '#server/play/registry/rated-player';
import { defaultPlan, revisePlan } from '#server/play/registry/room-plan';
import type { Place } from '#server/play/registry/seat-registry';
import type { RoomCapacity } from '#server/play/rooms/room-capacity';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';
import {
  defineQueueRoom,
  QUEUE_ROOM,
  type QueueCalls,
  type QueueRequest,
  type QueueRoomOptions,
  type QueueRoomParts,
} from './queue-room.ts';

interface Parts extends QueueRoomParts {
  games: readonly InstalledGame[];
  byRating: boolean;
  capacity: RoomCapacity;
  gameContent: GameContent;
  ratings: Ratings;
  backplane: Backplane;
  runner: RoomRunner;
}

/** The way through a queue into a match. Each process has a queue for each game, and all use the same one. */
export class QuickMatch {
  private readonly queues = new Map<string, IRoomCache>();

  constructor(private readonly parts: Parts) {}

  async open(): Promise<void> {
    defineQueueRoom(this.parts, this.seat.bind(this));
    for (const game of this.parts.games) await this.reopen(game.manifest.id, game);
  }

  /** Gives a game new queues, or none. Whoever waited in its old ones is told to ask again. */
  async reopen(id: string, game: InstalledGame | undefined): Promise<void> {
    for (const key of [id, id + TEAMS]) {
      const { roomId } = this.queues.get(key) ?? {};
      this.queues.delete(key);
      if (roomId) await callRoom<QueueCalls>(roomId, 'shut', []);
    }
    if (!game) return;
    const { minPlayers, maxPlayers, teams } = game.manifest.metadata;
    const options: QueueRoomOptions = {
      matchRoomName: id,
      minPlayers,
      maxPlayers,
      byRating: this.parts.byRating,
    };
    this.queues.set(id, await matchMaker.handleCreateRoom(QUEUE_ROOM, options));
    if (teams)
      this.queues.set(
        id + TEAMS,
        await matchMaker.handleCreateRoom(QUEUE_ROOM, {
          ...options,
          teams: teams.count,
          maxPlayers: teams.count * teams.size,
        }),
      );
  }

  async enter(
    {
      loadout,
      network,
      partnerId,
      ...player
    }: Identity & { loadout?: unknown; network?: string; partnerId?: string },
    { game, teams }: { game: string; teams?: number },
    toFront = false,
  ): Promise<Reservation> {
    const { capacity, games, gameContent, ratings, reservations, seatRegistry } = this.parts;
    const installed = findGame(games, game);
    if (!toFront) capacity.check(network);
    const viewer = await this.parts.viewers.read(player.id);
    checkClassRules(viewer, this.parts.clock.now(), game);
    await gameContent.refresh(installed);
    gameContent.check(
      installed,
      loadout,
      revisePlan(installed, defaultPlan(installed), { teams }, String).settings,
    );
    if (partnerId !== undefined && !teams)
      throw new Refused('invalid_settings', { problem: 'partner: only teams have them' });
    if (partnerId !== undefined && !toFront && !viewer.friends.has(partnerId))
      throw new Refused('not_a_friend');
    const entrant = { ...(await ratedPlayerOf(player, game, ratings)), loadout, partnerId };
    return retryWhileMoving(async () => {
      await seatRegistry.refuseIfPlaying(player.id);
      const request: QueueRequest = { entrant, network, toFront, classes: classesFor(viewer) };
      return reservations.reserve(
        await this.queueInUse(teams ? game + TEAMS : game),
        player,
        'player',
        request,
      );
    });
  }

  /** For a player whose opponent never came. */
  readonly requeue = (player: RatedPlayer, game: string, teams?: number): Promise<Reservation> =>
    this.enter(player, { game, teams }, true);

  /** After a stall or a restart of Redis: sends away, to queue again, those who wait in a queue that is no longer used. */
  async mendSplits(): Promise<void> {
    for (const [game, { roomId }] of this.queues) {
      const waiting = await callRoom<Place, 'holders'>(roomId, 'holders', []);
      if (waiting.length === 0 || (await this.queueInUse(game)).roomId === roomId) continue;
      for (const playerId of waiting) {
        await callRoom<Place>(roomId, 'release', [playerId, refusal('room_unavailable')]);
      }
    }
  }

  /** This process's own takes the place of one that is gone. */
  private async queueInUse(game: string): Promise<IRoomCache> {
    const { register } = this.parts.backplane;
    const [key, own] = [`queue:${game}`, this.ownQueue(game)];
    for (;;) {
      const roomId = await register.get(key);
      const inUse = roomId === own.roomId ? own : await listingOf(roomId);
      if (inUse) return inUse;
      if (await register.replace(key, roomId, own.roomId)) return own;
    }
  }

  private ownQueue(game: string): IRoomCache {
    const queue = this.queues.get(game);
    if (!queue) throw new Refused('room_unavailable');
    return queue;
  }

  private async seat(
    { matchRoomName: game, teams }: QueueRoomOptions,
    group: QueueRequest[],
    queueId: string,
  ): Promise<(Reservation | undefined)[]> {
    const { games, reservations, runner, seatRegistry } = this.parts;
    const entrants = group.map(({ entrant }) => entrant);
    const network = group.find((request) => request.network)?.network;
    const plan = {
      ...defaultPlan(findGame(games, game)),
      maxPlayers: entrants.length,
      teams,
      classes: group[0]?.classes,
    };
    const opening = { plan, source: 'quick', entrants, network } as const;
    const { roomId, listing } = await runner.open(game, opening, null);

    return Promise.all(
      entrants.map(async (entrant) =>
        (await seatRegistry.handOver(entrant.id, queueId, roomId))
          ? reservations.reserve(listing, entrant)
          : undefined,
      ),
    );
  }
}
