import { matchMaker, type IRoomCache } from '@colyseus/core';
import { refusal } from '#shared/protocol/errors';
import type { Reservation } from '#shared/protocol/rooms';
import type { Register } from '../cluster/register.ts';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import type { Outfitter } from '../games/outfitter.ts';
import type { Identity } from '../players/auth-service.ts';
import type { Eviction } from '../players/eviction.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { entrantFor, type Entrant } from '../rooms/entrant.ts';
import { patiently } from '../rooms/patiently.ts';
import type { RoomRunner } from '../rooms/room-runner.ts';
import { defaultPlan } from '../rooms/room-plan.ts';
import type { Whereabouts } from '../rooms/whereabouts.ts';
import { callRoom } from '../sockets/call-room.ts';
import { listingOf } from '../sockets/listing-of.ts';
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
  register: Register;
  runner: RoomRunner;
  whereabouts: Whereabouts;
}

/** The way through a queue into a match. Each process has a queue for each game, and all use the same one. */
export class QuickMatch {
  private readonly queues = new Map<string, IRoomCache>();

  constructor(private readonly parts: Parts) {}

  async open(): Promise<void> {
    const { games, byRating } = this.parts;
    defineQueueRoom({ ...this.parts, seat: this.seat.bind(this) });
    for (const { id, metadata } of games.map(({ manifest }) => manifest)) {
      const { minPlayers, maxPlayers } = metadata;
      const options: QueueRoomOptions = { matchRoomName: id, minPlayers, maxPlayers, byRating };
      this.queues.set(id, await matchMaker.handleCreateRoom(QUEUE_ROOM, options));
    }
  }

  async enter(
    { loadout, ...player }: Identity & { loadout?: unknown },
    game: string,
    where: 'back' | 'front' = 'back',
  ): Promise<Reservation> {
    const { games, outfitter, ratings } = this.parts;
    const installed = findGame(games, game);
    await outfitter.refresh(installed);
    outfitter.check(installed, loadout, defaultPlan(installed).settings);
    const entrant = { ...(await entrantFor(player, game, ratings)), loadout };
    return patiently(async () => {
      const queue = await this.queueInUse(game);
      await this.parts.whereabouts.move(player.id, queue.roomId, async () => {
        await callRoom<QueueCalls>(queue.roomId, 'expect', [entrant, where]);
        return queue;
      });
      return reserve(queue, player);
    });
  }

  /** After a stall or a restart of Redis: sends away, to queue again, those who wait in a queue that is no longer used. */
  async mendSplits(): Promise<void> {
    for (const [game, { roomId }] of this.queues) {
      const waiting = await callRoom<QueueCalls, 'holders'>(roomId, 'holders', []);
      if (waiting.length === 0 || (await this.queueInUse(game)).roomId === roomId) continue;
      for (const playerId of waiting) {
        await callRoom<QueueCalls>(roomId, 'release', [playerId, refusal('room_unavailable')]);
      }
    }
  }

  returnToFront(player: Identity & { loadout?: unknown }, game: string): Promise<Reservation> {
    return this.enter(player, game, 'front');
  }

  /** This process's own takes the place of one that is gone. */
  private async queueInUse(game: string): Promise<IRoomCache> {
    const { register } = this.parts;
    const [key, own] = [`queue:${game}`, this.ownQueue(game)];
    for (;;) {
      const roomId = await register.get(key);
      const inUse = roomId === own.roomId ? own : await listingOf(roomId);
      if (inUse) return inUse;
      if (await register.replace(key, roomId, own.roomId)) return own;
    }
  }

  private ownQueue(game: string): IRoomCache {
    const queue = this.queues.get(findGame(this.parts.games, game).manifest.id);
    if (!queue) throw new Error('The queues are not open yet.');
    return queue;
  }

  private async seat(game: string, entrants: Entrant[]): Promise<(Reservation | undefined)[]> {
    const { games, runner, whereabouts } = this.parts;
    const plan = { ...defaultPlan(findGame(games, game)), maxPlayers: entrants.length };
    const { roomId, listing } = await runner.open(game, { plan, source: 'quick', entrants }, null);
    const queueId = this.ownQueue(game).roomId;
    return Promise.all(
      entrants.map(async (entrant) =>
        (await whereabouts.handOver(entrant.id, queueId, roomId))
          ? reserve(listing, entrant)
          : undefined,
      ),
    );
  }
}
