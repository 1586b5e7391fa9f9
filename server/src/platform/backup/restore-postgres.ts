import { devNull } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { describeFailure } from '../database/failures.ts';
import { MIGRATION_LOCK } from '../database/postgres.ts';
import { makeBackup } from './make-backup.ts';
import { findPostgresProgram, runProgram, startProgram } from './postgres-programs.ts';
import { inspectPostgres, libpqEnvironment, refusePostgresInUse } from './postgres-target.ts';
import {
  afterRestoreSql,
  checkMigrations,
  damagedBackup,
  megabytes,
  wouldOverwrite,
  type Restoring,
} from './stored-data.ts';

/** A script's settings come within this many bytes of its start. */
const HEAD_BYTES = 2048;
/** pg_restore 17 sets it, and an older server does not know it. */
const NEWER_SETTING = /^SET transaction_timeout = 0;$/m;

async function checkDump(pgRestore: string, file: string): Promise<void> {
  const read = (...flags: string[]): Promise<string> =>
    runProgram(pgRestore, [...flags, file]).catch((cause: unknown) => {
      const detail = describeFailure(cause);
      if (!detail.includes('unsupported version')) throw damagedBackup(detail, cause);
      throw new Error('This backup needs a newer pg_restore than the one installed.', { cause });
    });
  await read(`--file=${devNull}`);
  const rows = await read('--data-only', '--table=migrations', '--file=-');
  checkMigrations([...rows.matchAll(/^\d+\t\d+\t(\S+)/gm)].map(([, name = '']) => name));
}

/** One transaction, whose COMMIT is sent only once the whole backup has been read. */
async function load(
  programs: { pgRestore: string; psql: string },
  tables: string[],
  { options, file, force, progress }: Restoring,
): Promise<void> {
  const flags = ['--no-owner', '--no-privileges', '--no-tablespaces', '--file=-'];
  if (force) flags.push('--clean', '--if-exists');
  const reader = startProgram(programs.pgRestore, [...flags, file]);
  const writer = startProgram(
    programs.psql,
    ['--no-psqlrc', '--no-password', '--quiet', '--set=ON_ERROR_STOP=1', `--output=${devNull}`],
    { env: libpqEnvironment(options) },
  );
  async function* script(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | Buffer> {
    // A server that starts meanwhile waits for this lock.
    yield `BEGIN; SET client_min_messages = error; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK});\n`;
    for (const table of tables) yield `DROP TABLE "${table}" CASCADE;\n`;
    let head = '';
    let bytes = 0;
    for await (const chunk of chunks) {
      if (bytes >= HEAD_BYTES) yield chunk;
      else {
        head += chunk.toString('latin1');
        if (head.length >= HEAD_BYTES) yield Buffer.from(head.replace(NEWER_SETTING, ''), 'latin1');
      }
      progress('Restoring', megabytes((bytes += chunk.length)));
    }
    await reader.ended;
    yield `\nRESET search_path;${afterRestoreSql(options.subjects)}COMMIT;\n`;
  }
  const steps = await Promise.allSettled([
    writer.ended,
    pipeline(reader.child.stdout, script, writer.child.stdin).finally(() => reader.child.kill()),
    reader.ended,
  ]);
  const failed = steps.find((step) => step.status === 'rejected');
  if (failed)
    throw new Error(`The restore failed and was undone: ${describeFailure(failed.reason)}`);
}

/** @returns whether there was a database to keep aside */
export async function restorePostgres(restoring: Restoring): Promise<boolean> {
  const { options, file, force, aside, progress } = restoring;
  const { name, major, tables, hasData } = await inspectPostgres(options);
  const pgRestore = await findPostgresProgram('pg_restore', major, 'newest');
  const psql = await findPostgresProgram('psql', major, 'newest');
  progress('Checking the backup');
  await checkDump(pgRestore, file);
  await refusePostgresInUse(options);
  if (hasData && !force) throw wouldOverwrite(name);
  if (hasData) {
    await makeBackup(options, aside, {
      progress: (_, detail) => progress('Keeping the present data', detail),
    });
    await refusePostgresInUse(options);
  }
  await load({ pgRestore, psql }, tables, restoring);
  return hasData;
}
