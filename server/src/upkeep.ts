import type { IRoomCache } from '@colyseus/core';
import type { InstalledGames } from '#server/records/games/installed-games';
import { LOBBY_ROOM, type LobbyCalls } from './events/lobby/lobby-room.ts';
import type { QuickMatch } from './events/queue/quick-match.ts';
import type { Cards } from './people/classes/cards.ts';
import type { Freezes } from './people/classes/freezes.ts';
import { BEAT_MS } from './platform/cluster/membership.ts';
import type { Database } from './platform/database/connection.ts';
import { PeriodicJob } from './platform/jobs/periodic-job.ts';
import type { Platform } from './platform/platform.ts';
import { callRoom, localRoom } from './platform/sockets/call-room.ts';
import { ListingRepair } from './platform/sockets/listing-repair.ts';
import type { Subject } from './platform/subject.ts';
import { HOUR, SECOND } from './platform/time/clock.ts';
import type { Recovery } from './play/journal/recovery.ts';
import type { ResultKeeper } from './play/journal/result-keeper.ts';
import type { Spool } from './play/journal/spool.ts';
import type { SeatRegistry } from './play/registry/seat-registry.ts';
import type { RoomStore } from './play/rooms/room-store.ts';

const REPAIR_MS = 2 * SECOND;
const GAMES_MS = SECOND;
const TIDY_MS = 30 * SECOND;

interface Parts extends Pick<Platform, 'backplane' | 'clock' | 'logger' | 'membership'> {
  cards: Cards;
  installed: InstalledGames;
  freezes: Freezes;
  keeper: ResultKeeper;
  roomStore: RoomStore;
  lobby: IRoomCache;
  queue: QuickMatch;
  recovery: Recovery;
  spool: Spool;
  seatRegistry: SeatRegistry;
  database: Database;
  subjects: readonly Subject[];
}

/** What each process does, again and again, to make up for the faults of others and its own. */
export class Upkeep {
  private readonly jobs: PeriodicJob[];
  private readonly listings: ListingRepair;
  private round = 0;
  private placesLost = false;

  constructor(private readonly parts: Parts) {
    const { keeper, recovery, roomStore, backplane } = parts;
    this.listings = new ListingRepair(parts.membership);
    this.jobs = [
      new PeriodicJob(parts, BEAT_MS, async () => {
        // Results first, or a match that has ended would be taken for one that goes on.
        await keeper.storeWaiting();
        await parts.spool.drain();
        await recovery.sweep();
      }),
      new PeriodicJob(parts, GAMES_MS, () => parts.installed.sync()),
      new PeriodicJob(parts, HOUR, async () => {
        const now = Math.floor(parts.clock.now());
        for (const subject of parts.subjects)
          await parts.database.transaction(async (queries) => subject.expire?.(queries, now));
      }),
      new PeriodicJob(parts, TIDY_MS, () => parts.cards.endExpired()),
      new PeriodicJob(parts, TIDY_MS, () =>
        roomStore.closeLeftovers((id) => localRoom(id) !== undefined),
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
    await this.parts.freezes.reload();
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
