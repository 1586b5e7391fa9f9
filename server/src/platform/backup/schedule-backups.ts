import type { Tables } from '../database/connection.ts';
import { databaseOptionsOf, type Database } from '../database/database.ts';
import type { Settings } from '../settings/settings.ts';
import type { Logger } from '../telemetry/logger.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { firstStartAt } from '../telemetry/storage-gauges.ts';
import { SECOND, type Clock } from '../time/clock.ts';
import { NightlyBackup } from './nightly-backup.ts';

interface Parts {
  database: Database;
  clock: Clock;
  metrics: Metrics;
  logger: Logger;
}

/** Starts the nightly backups, unless they are turned off. */
export async function scheduleBackups(
  settings: Settings,
  subjects: readonly Tables[],
  parts: Parts,
): Promise<NightlyBackup | undefined> {
  const { BACKUP_SCHEDULE: schedule, DATA_DIR } = settings;
  parts.metrics.gauge('arcadehub_backups_scheduled', '0 when BACKUP_SCHEDULE is off.', () =>
    Number(schedule !== 'off'),
  );
  if (schedule === 'off') return undefined;
  const firstStart = (await firstStartAt(DATA_DIR)) * SECOND;
  const options = databaseOptionsOf(settings, subjects);
  const nightly = new NightlyBackup({ options, schedule, firstStart }, parts);
  nightly.start();
  return nightly;
}
