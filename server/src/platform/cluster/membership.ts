import { hostname } from 'node:os';
import type { Database } from '../database/connection.ts';
import { describeFailure, mayBeFullDisk } from '../database/failures.ts';
import { PeriodicJob } from '../jobs/periodic-job.ts';
import type { Logger } from 'pino';
import { SECOND, type Clock } from '../time/clock.ts';
import { ProcessEntity, type Member } from './subject.ts';

/** Under a second, so that a write's own time leaves a crash no more than a second to lose. */
export const BEAT_MS = 900;
const LEASE_BEATS = Math.ceil((5 * SECOND) / BEAT_MS);
/** Until then, a lapsed process that wakes finds its rooms' codes still there. */
const FORGOTTEN_BEATS = Math.ceil((120 * SECOND) / BEAT_MS);
/** One that has missed this many may be dead, and is given no new rooms. */
const DOUBTED_BEATS = 2;

interface Parts {
  database: Database;
  clock: Clock;
  logger: Logger;
}

/**
 * This process's lease, and its watch on the others'. A lease has run out when it has stood still
 * for 5 s worth of the watcher's own renewals. So no two clocks are compared, and after an outage
 * of the database everyone has a whole lease in which to renew.
 */
export class Membership {
  draining = false;
  /** Why the last renewal failed; undefined when it did not. */
  fault: string | undefined;
  private beats = 0;
  private others = new Map<string, Member & { missed: number }>();
  private turn = 0;
  private readonly renewal: PeriodicJob;

  constructor(
    readonly id: string,
    private readonly parts: Parts,
  ) {
    this.renewal = new PeriodicJob(parts, BEAT_MS, this.renew.bind(this));
  }

  /** @param alone whether the database's lock keeps every other server out, so that no lease is waited for */
  async join(alone: boolean): Promise<void> {
    await this.renewal.start();
    if (!alone) return;
    for (const id of [...this.others.keys()]) {
      await this.parts.database.transaction((queries) => queries.delete(ProcessEntity, { id }));
      this.others.delete(id);
    }
  }

  /**
   * For the start: ends the leases of processes that are plainly gone, so that their matches need not
   * wait them out. A mistake costs only a takeover, which the epoch fences.
   */
  async lapseAllBut(alive: readonly string[]): Promise<void> {
    for (const other of this.others.values())
      if (!alive.includes(other.id))
        await this.judge(Object.assign(other, { missed: LEASE_BEATS }));
  }

  /** How many processes serve, this one included. */
  get count(): number {
    return 1 + [...this.others.keys()].filter((id) => this.holdsLease(id)).length;
  }

  /** As of the last renewal. */
  holdsLease(id: string): boolean {
    return id === this.id || (this.others.get(id)?.status ?? 'lapsed') !== 'lapsed';
  }

  hasLapsed(id: string): boolean {
    return this.others.get(id)?.status === 'lapsed';
  }

  /** The processes that are well take turns. */
  nextHost(): string {
    const hosts = [...this.others.values()]
      .filter(({ status, missed }) => status === 'serving' && missed < DOUBTED_BEATS)
      .map(({ id }) => id);
    return hosts[this.turn++ % (hosts.length + 1)] ?? this.id;
  }

  /** Gives the lease up, so that all that this process owned is taken over at once. */
  async leave(): Promise<void> {
    await this.renewal.stop();
    const { id } = this;
    await this.parts.database.transaction((queries) => queries.delete(ProcessEntity, { id }));
  }

  private async renew(): Promise<void> {
    const watched = this.others;
    const members = await this.beat();
    this.others = new Map();
    for (const member of members.filter(({ id }) => id !== this.id)) {
      const last = watched.get(member.id);
      const missed = last?.beat === member.beat ? last.missed + 1 : 0;
      this.others.set(member.id, { ...member, missed });
    }
    for (const other of this.others.values()) await this.judge(other);
  }

  private async beat(): Promise<Member[]> {
    const { database, logger } = this.parts;
    const own: Member = {
      id: this.id,
      host: hostname(),
      pid: process.pid,
      beat: ++this.beats,
      status: this.draining ? 'draining' : 'serving',
    };
    try {
      const members = await database.transaction(async (queries) => {
        await queries.upsert(ProcessEntity, own, ['id']);
        return queries.find(ProcessEntity);
      });
      if (this.fault !== undefined) logger.info('The database can be written again');
      this.fault = undefined;
      return members;
    } catch (error) {
      const fault = describeFailure(error) + (mayBeFullDisk(error) ? '. Is the disk full?' : '');
      if (this.fault === undefined) logger.error(`The database cannot be written: ${fault}`);
      this.fault = fault;
      // The others may be cut off as well. Their count starts again at the first renewal that works.
      for (const other of this.others.values()) other.missed = -1;
      throw error;
    }
  }

  private async judge(other: Member & { missed: number }): Promise<void> {
    const { database, logger } = this.parts;
    const { id, beat, missed, status } = other;
    if (missed >= FORGOTTEN_BEATS) {
      await database.transaction((queries) => queries.delete(ProcessEntity, { id, beat }));
    } else if (missed >= LEASE_BEATS && status !== 'lapsed') {
      const { affected } = await database.transaction((queries) =>
        queries.update(ProcessEntity, { id, beat }, { status: 'lapsed' }),
      );
      if (!affected) return;
      other.status = 'lapsed';
      logger.warn({ lapsed: id }, "Another process's lease has run out");
    }
  }
}
