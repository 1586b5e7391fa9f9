import pTimeout from 'p-timeout';
import driver from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations/index.ts';
import { entitiesOf, migrate, type Database, type Tables, type Work } from './connection.ts';

export const CONNECT_TIMEOUT_MS = 10_000;
/** A database that has stopped answering counts as unreachable after this long. */
const ANSWER_TIMEOUT_MS = 8000;
/** Less than a lease, so that a frozen process's locks are gone before its matches are taken over. */
const IDLE_TRANSACTION_MS = 4000;
/** The advisory lock that a migrating process holds: "ARCH" in ASCII. */
export const MIGRATION_LOCK = 0x41524348;

class PostgresDatabase implements Database {
  readonly #source: DataSource;
  readonly #running = new Set<Promise<unknown>>();
  readonly #serving: boolean;

  constructor(source: DataSource, serving: boolean) {
    this.#source = source;
    this.#serving = serving;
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
    const tracked = work.finally(() => this.#running.delete(work));
    return this.#serving ? pTimeout(tracked, { milliseconds: ANSWER_TIMEOUT_MS }) : tracked;
  }
}

export async function openPostgres(
  url: URL,
  subjects: readonly Tables[],
  serving: boolean,
): Promise<Database> {
  const source = new DataSource({
    entities: entitiesOf(subjects, 'bytea'),
    migrations: MIGRATIONS,
    type: 'postgres',
    driver,
    url: url.href,
    applicationName: 'arcadehub',
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    installExtensions: false,
    extra: serving
      ? { keepAlive: true, idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS }
      : {},
  });
  await source.initialize();
  const runner = source.createQueryRunner();
  try {
    await runner.manager.transaction('READ COMMITTED', async () => {
      await runner.query('SET LOCAL idle_in_transaction_session_timeout = 0');
      await runner.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await migrate(runner);
    });
    await runner.release();
    return new PostgresDatabase(source, serving);
  } catch (error) {
    await source.destroy();
    throw error;
  }
}
