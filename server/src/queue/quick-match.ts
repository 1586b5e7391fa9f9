import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Reservation } from '#shared/protocol/rooms';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import type { Outfitter } from '../games/outfitter.ts';
import type { Identity } from '../players/auth-service.ts';
import type { Eviction } from '../players/eviction.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { entrantFor, type Entrant } from '../rooms/entrant.ts';
import type { RoomDirectory } from '../rooms/room-directory.ts';
import { defaultPlan } from '../rooms/room-plan.ts';
import type { Whereabouts } from '../rooms/whereabouts.ts';
import { reserve } from '../sockets/reserve.ts';
import type { Topic } from '../sockets/topic.ts';
import type { Logger } from '../telemetry/logger.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';
import {
  defineQueueRoom,
  QUEUE_ROOM,
  type QueueCalls,
  type QueueRoomOptions,
} from './queue-room.ts';

interface Parts {
  games: readonly InstalledGame[];
  byRating: boolean;
  clock: Clock;
  logger: Logger;
  metrics: Metrics;
  evictions: Topic<Eviction>;
  outfitter: Outfitter;
  ratings: Ratings;
  rooms: RoomDirectory;
  whereabouts: Whereabouts;
}

/** The queues, exactly one for each game, and the way from a queue into a match. */
export class QuickMatch {
  private readonly queues = new Map<string, IRoomCache>();

  constructor(private readonly parts: Parts) {}

  async open(): Promise<void> {
    const { games, byRating } = this.parts;
    defineQueueRoom({ ...this.parts, seat: this.seat.bind(this) });
    for (const { id, metadata } of games.map(({ manifest }) => manifest)) {
      const { minPlayers, maxPlayers } = metadata;
      const options: QueueRoomOptions = { matchRoomName: id, minPlayers, maxPlayers, byRating };
      this.queues.set(id, await matchMaker.createRoom(QUEUE_ROOM, options));
    }
  }

  async enter(
    { loadout, ...player }: Identity & { loadout?: unknown },
    game: string,
    where: 'back' | 'front' = 'back',
  ): Promise<Reservation> {
    const queue = this.queueOf(game);
    const { games, outfitter, ratings } = this.parts;
    const installed = findGame(games, game);
    await outfitter.refresh(installed);
    outfitter.check(installed, loadout, defaultPlan(installed).settings);
    const entrant = { ...(await entrantFor(player, game, ratings)), loadout };
    await this.parts.whereabouts.move(player.id, queue.roomId, async () => {
      await matchMaker.remoteRoomCall<QueueCalls>(queue.roomId, 'expect', [entrant, where]);
      return queue;
    });
    return reserve(queue, player);
  }

  returnToFront(player: Identity & { loadout?: unknown }, game: string): Promise<Reservation> {
    return this.enter(player, game, 'front');
  }

  private queueOf(game: string): IRoomCache {
    const queue = this.queues.get(findGame(this.parts.games, game).manifest.id);
    if (!queue) throw new Error('The queues are not open yet.');
    return queue;
  }

  private async seat(game: string, entrants: Entrant[]): Promise<(Reservation | undefined)[]> {
    const { games, rooms, whereabouts } = this.parts;
    const plan = { ...defaultPlan(findGame(games, game)), maxPlayers: entrants.length };
    const { roomId, listing } = await rooms.open(game, { plan, source: 'quick', entrants }, null);
    const queueId = this.queueOf(game).roomId;
    return Promise.all(
      entrants.map(async (entrant) =>
        (await whereabouts.handOver(entrant.id, queueId, roomId))
          ? reserve(listing, entrant)
          : undefined,
      ),
    );
  }
}
