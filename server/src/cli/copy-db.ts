import { copyDatabase } from '#server/platform/backup/copy-database';
import type { Progress } from '#server/platform/backup/progress';
import { tablesOf } from '#server/platform/backup/stored-data';
import type { DatabaseOptions } from '#server/platform/database/database';

/** Moves the SQLite installation to PostgreSQL, and says what to do next. */
export async function copyDb(
  options: DatabaseOptions,
  url: string,
  progress: Progress,
): Promise<string> {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error('The URL must look like postgres://user@host:5432/database.');
  }
  const rows = await copyDatabase({ ...options, url }, progress);
  return [
    `Copied ${rows} rows of ${tablesOf(options.subjects).length} tables, and the counts match. The SQLite file is still there.`,
    'Set DB_URL to that URL, keep DATA_DIR, and start the server.',
  ].join('\n');
}
