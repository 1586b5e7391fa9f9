import { join } from 'node:path';
import type { Cron } from 'croner';
import type { Logger } from 'pino';
import { LessThan, LessThanOrEqual } from 'typeorm';
import { insertNew, type Database, type Tables } from '../database/connection.ts';
import { databaseOptionsOf, type DatabaseOptions } from '../database/database.ts';
import { describeFailure } from '../database/failures.ts';
import { boolean, table, time } from '../database/table.ts';
import { PeriodicJob } from '../jobs/periodic-job.ts';
import type { Settings } from '../settings/settings.ts';
import type { Subject } from '../subject.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { DAY, MINUTE, Timer, type Clock } from '../time/clock.ts';
import {
  backupFolder,
  backupName,
  pruneNightly,
  removeNightlyParts,
  watchBackups,
} from './backup-folder.ts';
import { makeBackup } from './make-backup.ts';

/** One scheduled backup, which one process of several claims. */
export const NightEntity = table('backup_nights', {
  dueAt: time.primary(),
  /** Until then nobody else tries: it is being made, or has just failed. */
  heldUntil: time,
  done: boolean,
});

export const backupSubject = { entities: [NightEntity], housekeeping: true } satisfies Subject;

/** It looks again and again, since one long timer would be late after the computer has slept. */
const LOOK_MS = MINUTE;
const HOLD_MS = 5 * MINUTE;
const RETRY_MS = 30 * MINUTE;
const REMEMBERED_MS = 7 * DAY;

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
      await insertNew(queries, NightEntity, [{ dueAt, heldUntil: 0, done: false }]);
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

/** Starts the nightly backups, unless they are turned off. */
export async function scheduleBackups(
  settings: Settings,
  subjects: readonly Tables[],
  parts: Parts & { metrics: Metrics },
): Promise<NightlyBackup | undefined> {
  const { BACKUP_SCHEDULE: schedule, DATA_DIR } = settings;
  const firstStart = await watchBackups(parts.metrics, DATA_DIR);
  parts.metrics.gauge('arcadehub_backups_scheduled', '0 when BACKUP_SCHEDULE is off.', () =>
    Number(schedule !== 'off'),
  );
  if (schedule === 'off') return undefined;
  const options = databaseOptionsOf(settings, subjects);
  const nightly = new NightlyBackup({ options, schedule, firstStart }, parts);
  nightly.start();
  return nightly;
}
