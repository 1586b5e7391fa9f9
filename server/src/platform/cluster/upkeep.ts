import type { IRoomCache } from '@colyseus/core';
import { LOBBY_ROOM, type LobbyCalls } from '#server/events/lobby/lobby-room';
import type { QuickMatch } from '#server/events/queue/quick-match';
import type { Recovery } from '#server/play/journal/recovery';
import type { ResultKeeper } from '#server/play/journal/result-keeper';
import type { RoomStore } from '#server/play/rooms/room-store';
import type { SeatRegistry } from '#server/play/rooms/seat-registry';
import { callRoom, localRoom } from '../sockets/call-room.ts';
import type { Logger } from '../telemetry/logger.ts';
import { SECOND, type Clock } from '../time/clock.ts';
import { PeriodicJob } from '../time/periodic-job.ts';
import type { Backplane } from './backplane.ts';
import { ListingRepair } from './listing-repair.ts';
import { BEAT_MS, type Membership } from './membership.ts';

const REPAIR_MS = 2 * SECOND;
const TIDY_MS = 30 * SECOND;

interface Parts {
  backplane: Backplane;
  clock: Clock;
  keeper: ResultKeeper;
  lobbies: RoomStore;
  lobby: IRoomCache;
  logger: Logger;
  membership: Membership;
  queue: QuickMatch;
  recovery: Recovery;
  seatRegistry: SeatRegistry;
}

/** What each process does, again and again, to make up for the faults of others and its own. */
export class Upkeep {
  private readonly jobs: PeriodicJob[];
  private readonly listings: ListingRepair;
  private round = 0;
  private placesLost = false;

  constructor(private readonly parts: Parts) {
    const { keeper, recovery, lobbies, backplane } = parts;
    this.listings = new ListingRepair(parts.membership);
    this.jobs = [
      new PeriodicJob(parts, BEAT_MS, async () => {
        // Results first, or a match that has ended would be taken for one that goes on.
        await keeper.storeWaiting();
        await recovery.sweep();
      }),
      new PeriodicJob(parts, TIDY_MS, () =>
        lobbies.closeLeftovers((id) => localRoom(id) !== undefined),
      ),
    ];
    if (backplane.status() !== 'unused')
      this.jobs.push(new PeriodicJob(parts, REPAIR_MS, this.repair.bind(this)));
  }

  /** Resolves once each has been done once. */
  async start(): Promise<void> {
    for (const job of this.jobs) await job.start();
  }

  async stop(): Promise<void> {
    await Promise.all(this.jobs.map((job) => job.stop()));
  }

  private async repair(): Promise<void> {
    const { backplane, membership, lobby, queue, seatRegistry } = this.parts;
    const running = await this.listings.run();
    await callRoom<LobbyCalls>(lobby.roomId, 'correct', [running]);
    // A Redis that has restarted, empty or from an old snapshot, lacks the last round's number.
    const [key, last] = [`round:${membership.id}`, String(this.round++)];
    // In one command, or a restart between a look and a write would go unnoticed.
    if ((await backplane.register.swap(key, String(this.round))) !== last) this.placesLost = true;
    if (this.placesLost) {
      for (const { roomId, name } of running) {
        if (name !== LOBBY_ROOM && localRoom(roomId)) await seatRegistry.restore(roomId);
      }
      this.placesLost = false;
    }
    await queue.mendSplits();
  }
}
