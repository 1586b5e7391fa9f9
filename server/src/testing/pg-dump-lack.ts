import { findPostgresProgram } from '#server/platform/backup/postgres-programs';
import { inspectPostgres } from '#server/platform/backup/postgres-target';
import { describeFailure } from '#server/platform/database/failures';
import { createPostgresDatabase } from './postgres-server.ts';

/** Why the tests' PostgreSQL cannot be backed up here: one in Docker brings no pg_dump along. */
export async function pgDumpLack(): Promise<string | undefined> {
  const desk = process.env.ARCADEHUB_POSTGRES_DESK;
  if (!desk) return undefined;
  const { major } = await inspectPostgres({
    subjects: [],
    dataDir: '',
    url: await createPostgresDatabase(desk),
  });
  return findPostgresProgram('pg_dump', major, 'oldest').then(() => undefined, describeFailure);
}
