import { join } from 'node:path';
import type { Cron } from 'croner';
import { LessThan, LessThanOrEqual } from 'typeorm';
import type { Database, DatabaseOptions } from '../database/database.ts';
import { describeFailure } from '../database/failures.ts';
import type { Logger } from '../telemetry/logger.ts';
import { PeriodicJob } from '../time/periodic-job.ts';
import { SECOND, type Clock } from '../time/clock.ts';
import { Timer } from '../time/timer.ts';
import { backupFolder, backupName, pruneNightly, removeNightlyParts } from './backup-names.ts';
import { makeBackup } from './make-backup.ts';
import { NightEntity } from './night-entity.ts';

const MINUTE = 60 * SECOND;
/** It looks again and again, since one long timer would be late after the computer has slept. */
const LOOK_MS = MINUTE;
const HOLD_MS = 5 * MINUTE;
const RETRY_MS = 30 * MINUTE;
const REMEMBERED_MS = 7 * 24 * 60 * MINUTE;

interface Parts {
  database: Database;
  clock: Clock;
  logger: Logger;
}

interface Plan {
  options: DatabaseOptions;
  schedule: Cron;
  /** No night before this is made up for. */
  firstStart: number;
}

/** Makes the backup that was last due, unless a process has made it or is making it. */
export class NightlyBackup {
  private readonly looking: PeriodicJob;
  private readonly delay: Timer;
  private readonly stopping = new AbortController();
  private lastDone: number | undefined;
  private lastFailure: string | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly parts: Parts,
  ) {
    this.looking = new PeriodicJob(parts, LOOK_MS, this.backUpIfDue.bind(this));
    this.delay = new Timer(parts.clock);
  }

  /** The first look waits, since a server that has just started has matches to rebuild. */
  start(): void {
    this.delay.set(LOOK_MS, () => void this.looking.start());
  }

  /** Looks now, or joins the look that is under way. */
  look(): Promise<void> {
    return this.looking.run();
  }

  /** A backup that is under way is left to another process, or to the next start. */
  stop(): Promise<void> {
    this.delay.clear();
    this.stopping.abort();
    return this.looking.stop();
  }

  /** The rooms' clock stands still while a laptop sleeps, and the calendar does not. */
  private now(): number {
    return Math.floor(Math.max(this.parts.clock.now(), Date.now()));
  }

  private async backUpIfDue(): Promise<void> {
    const { schedule, firstStart } = this.plan;
    const dueAt = schedule.previousRuns(1, new Date(this.now()))[0]?.getTime();
    if (dueAt === undefined || dueAt < firstStart || dueAt === this.lastDone) return;
    if (!(await this.claim(dueAt))) return;
    try {
      await this.backUp(dueAt);
    } catch (error) {
      if (this.stopping.signal.aborted) return this.hold(dueAt, 0);
      this.report(dueAt, describeFailure(error));
      return this.hold(dueAt, RETRY_MS);
    }
    this.lastDone = dueAt;
    await this.parts.database.transaction(async (queries) => {
      await queries.update(NightEntity, { dueAt }, { done: true });
      await queries.delete(NightEntity, { dueAt: LessThan(dueAt - REMEMBERED_MS) });
    });
  }

  private claim(dueAt: number): Promise<boolean> {
    const now = this.now();
    return this.parts.database.transaction(async (queries) => {
      const insert = queries.createQueryBuilder().insert().into(NightEntity);
      await insert.values({ dueAt, heldUntil: 0, done: false }).orIgnore().execute();
      const free = { dueAt, done: false, heldUntil: LessThanOrEqual(now) };
      if ((await queries.update(NightEntity, free, { heldUntil: now + HOLD_MS })).affected) {
        return true;
      }
      if (await queries.existsBy(NightEntity, { dueAt, done: true })) this.lastDone = dueAt;
      return false;
    });
  }

  private async hold(dueAt: number, ms: number): Promise<void> {
    const heldUntil = this.now() + ms;
    await this.parts.database.transaction((queries) =>
      queries.update(NightEntity, { dueAt }, { heldUntil }),
    );
  }

  private async backUp(dueAt: number): Promise<void> {
    const { options } = this.plan;
    const folder = backupFolder(options.dataDir);
    const name = backupName('arcadehub-nightly', options, this.now());
    const file = join(folder, name);
    const renewal = new PeriodicJob(this.parts, LOOK_MS, () => this.hold(dueAt, HOLD_MS));
    await renewal.start();
    try {
      await removeNightlyParts(folder);
      const bytes = await makeBackup(options, file, { signal: this.stopping.signal });
      this.parts.logger.info({ file, bytes }, 'The nightly backup was made');
    } finally {
      await renewal.stop();
    }
    await pruneNightly(folder, name).catch((error: unknown) => {
      this.parts.logger.warn(`An old backup could not be removed: ${describeFailure(error)}`);
    });
  }

  /** Once a night for each cause, however often it is tried. */
  private report(dueAt: number, cause: string): void {
    const failure = `${dueAt} ${cause.replace(/'[^']*'|"[^"]*"/g, '')}`;
    if (failure === this.lastFailure) return;
    this.lastFailure = failure;
    this.parts.logger.error(`The nightly backup failed, and will be tried again: ${cause}`);
  }
}
