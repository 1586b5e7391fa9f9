import { matchMaker, type IRoomCache } from '@colyseus/core';
import { refusal } from '#shared/protocol/errors';
import type { Reservation } from '#shared/protocol/rooms';
import type { Register } from '#server/platform/cluster/register';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Identity } from '#server/people/players/auth-service';
import type { Eviction } from '#server/people/players/eviction';
import type { Ratings } from '#server/records/ratings/ratings';
import { entrantFor, type Entrant } from '#server/play/rooms/entrant';
import { retryWhileMoving } from '#server/play/rooms/retry-while-moving';
import type { RoomRunner } from '#server/play/rooms/room-runner';
import { defaultPlan } from '#server/play/rooms/room-plan';
import type { SeatRegistry } from '#server/play/rooms/seat-registry';
import { callRoom } from '#server/platform/sockets/call-room';
import { listingOf } from '#server/platform/sockets/listing-of';
import { reserve } from '#server/platform/sockets/reserve';
import type { Topic } from '#server/platform/sockets/topic';
import type { Logger } from '#server/platform/telemetry/logger';
import type { Metrics } from '#server/platform/telemetry/metrics';
import type { Clock } from '#server/platform/time/clock';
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
  gameContent: GameContent;
  ratings: Ratings;
  register: Register;
  runner: RoomRunner;
  seatRegistry: SeatRegistry;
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
    const { games, gameContent, ratings } = this.parts;
    const installed = findGame(games, game);
    await gameContent.refresh(installed);
    gameContent.check(installed, loadout, defaultPlan(installed).settings);
    const entrant = { ...(await entrantFor(player, game, ratings)), loadout };
    return retryWhileMoving(async () => {
      const queue = await this.queueInUse(game);
      await this.parts.seatRegistry.move(player.id, queue.roomId, async () => {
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
    const { games, runner, seatRegistry } = this.parts;
    const plan = { ...defaultPlan(findGame(games, game)), maxPlayers: entrants.length };
    const { roomId, listing } = await runner.open(game, { plan, source: 'quick', entrants }, null);
    const queueId = this.ownQueue(game).roomId;
    return Promise.all(
      entrants.map(async (entrant) =>
        (await seatRegistry.handOver(entrant.id, queueId, roomId))
          ? reserve(listing, entrant)
          : undefined,
      ),
    );
  }
}
