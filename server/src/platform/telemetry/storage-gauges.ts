import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupFolder } from '../backup/backup-names.ts';
import { SECOND } from '../time/clock.ts';
import { UNFINISHED } from '../files/whole-file.ts';
import type { HealthCheck } from './health.ts';
import type { Metrics } from './metrics.ts';

/** In seconds since 1970, and 0 for what is not a file: old backups go while we look. */
async function modifiedAt(path: string): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? found.mtimeMs / SECOND : 0;
}

async function lastBackupAt(dataDir: string): Promise<number> {
  const folder = backupFolder(dataDir);
  const names = await readdir(folder).catch(() => []);
  const backups = names.filter((name) => name.startsWith('arcadehub-') && !UNFINISHED.test(name));
  return Math.max(0, ...(await Promise.all(backups.map((name) => modifiedAt(join(folder, name))))));
}

/** Kept as an empty file's age, so that restarts cannot put the backup alert off for ever. */
export async function firstStartAt(dataDir: string): Promise<number> {
  const file = join(dataDir, 'first-start');
  await mkdir(dataDir, { recursive: true })
    .then(() => writeFile(file, '', { flag: 'wx' }))
    .catch(() => undefined);
  return (await modifiedAt(file)) || performance.timeOrigin / SECOND;
}

/** Adds the figures of the database and the backups. */
export async function watchStorage(
  metrics: Metrics,
  health: HealthCheck,
  dataDir: string,
): Promise<void> {
  const firstStart = await firstStartAt(dataDir);
  metrics.gauge('arcadehub_database_up', '1 when the database answers a query.', async () =>
    Number(await health.databaseIsUp()),
  );
  metrics.gauge(
    'arcadehub_last_backup_timestamp_seconds',
    'When the newest backup in DATA_DIR/backups was written; 0 when there is none.',
    () => lastBackupAt(dataDir),
  );
  metrics.gauge(
    'arcadehub_first_start_timestamp_seconds',
    'When a server first started with this DATA_DIR.',
    () => firstStart,
  );
}
