import driver from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.ts';
import type { Database, Work } from './connection.ts';
import { entities } from './entities.ts';
import { migrate } from './migrate.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** The advisory lock that a migrating process holds: "ARCH" in ASCII. */
const MIGRATION_LOCK = 0x41524348;

class PostgresDatabase implements Database {
  readonly #source: DataSource;
  readonly #running = new Set<Promise<unknown>>();

  constructor(source: DataSource) {
    this.#source = source;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#track(work(this.#source.manager));
  }

  transaction<T>(work: Work<T>): Promise<T> {
    return this.#track(this.#source.transaction('READ COMMITTED', work));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    if (this.#source.isInitialized) await this.#source.destroy();
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#running.add(work);
    return work.finally(() => this.#running.delete(work));
  }
}

export async function openPostgres(url: URL): Promise<Database> {
  const source = new DataSource({
    entities: entities('bytea'),
    migrations: MIGRATIONS,
    type: 'postgres',
    driver,
    url: url.href,
    applicationName: 'arcadehub',
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    installExtensions: false,
  });
  await source.initialize();
  const runner = source.createQueryRunner();
  try {
    await runner.manager.transaction('READ COMMITTED', async () => {
      await runner.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await migrate(runner);
    });
    await runner.release();
    return new PostgresDatabase(source);
  } catch (error) {
    await source.destroy();
    throw error;
  }
}
