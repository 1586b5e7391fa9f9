import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, test } from '@jest/globals';
import { SUBJECTS } from '#server/main';
import type { Database } from '#server/platform/database/connection';
import { openDatabase, type DatabaseOptions } from '#server/platform/database/database';
import { createPostgresDatabase } from './postgres-server.ts';

const NO_POSTGRES =
  'PostgreSQL was not found. Start Docker, or install it (apt install postgresql, brew install postgresql).';

export interface DatabaseContext {
  kind: 'SQLite' | 'PostgreSQL';
  /** The options that open a new, empty database. */
  fresh(): Promise<DatabaseOptions>;
  /** Opens a database, a fresh one by default, and closes it when the tests end. */
  open(options?: DatabaseOptions): Promise<Database>;
}

function contextFor(
  kind: DatabaseContext['kind'],
  newUrl?: () => Promise<string>,
): DatabaseContext {
  const folders: string[] = [];
  const databases: Database[] = [];
  afterAll(async () => {
    await Promise.all(databases.map((database) => database.close()));
    await Promise.all(folders.map((folder) => rm(folder, { recursive: true, force: true })));
  });
  const fresh = async (): Promise<DatabaseOptions> => {
    const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-test-'));
    folders.push(dataDir);
    return { subjects: SUBJECTS, dataDir, ...(newUrl && { url: await newUrl() }) };
  };
  return {
    kind,
    fresh,
    async open(options) {
      const database = await openDatabase(options ?? (await fresh()));
      databases.push(database);
      return database;
    },
  };
}

/** The run's summary takes a skipped test that names PostgreSQL to mean that it was not found. */
export function postgresTitle(name: string, lack: string | undefined): string {
  return lack ? `${name} (needs pg_dump)` : `${name} on PostgreSQL`;
}

/**
 * Declares the same tests on SQLite and on PostgreSQL.
 *
 * @param lack why this machine has no `pg_dump` for the tests on PostgreSQL, if they need one
 */
export function describeOnEachDatabase(
  name: string,
  declare: (context: DatabaseContext) => void,
  lack?: string,
): void {
  describe(`${name} on SQLite`, () => {
    declare(contextFor('SQLite'));
  });

  const title = postgresTitle(name, lack);
  const desk = process.env.ARCADEHUB_POSTGRES_DESK;
  if (desk && !lack) {
    describe(title, () => {
      declare(contextFor('PostgreSQL', () => createPostgresDatabase(desk)));
    });
  } else if (process.env.ARCADEHUB_NO_SKIP === '1') {
    test(title, () => {
      throw new Error(lack ?? NO_POSTGRES);
    });
  } else {
    process.stderr.write(`Skipped "${title}": ${lack ?? NO_POSTGRES}\n`);
    describe.skip(title, () => {
      declare(contextFor('PostgreSQL'));
    });
  }
}
