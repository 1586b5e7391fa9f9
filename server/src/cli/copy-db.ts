import { copyDatabase } from '../backup/copy-database.ts';
import type { Progress } from '../backup/progress.ts';
import { TABLES } from '../backup/stored-data.ts';
import type { DatabaseOptions } from '../database/database.ts';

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
    `Copied ${rows} rows of ${TABLES.length} tables, and the counts match. The SQLite file is still there.`,
    'Set DB_URL to that URL, keep DATA_DIR, and start the server.',
  ].join('\n');
}
