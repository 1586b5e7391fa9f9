import { setImmediate } from 'node:timers/promises';
import driver from 'better-sqlite3';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations/index.ts';
import { Checkpoints } from './checkpoints.ts';
import { entitiesOf, migrate, type Database, type Tables, type Work } from './connection.ts';
import { isLocked } from './failures.ts';

const LOCK_TIMEOUT_MS = 15_000;
const LOCK_RETRY_MS = 20;

/** Tries again while another connection holds the file, leaving the thread free meanwhile. */
function retryWhileLocked<T>(attempt: () => Promise<T>, since = performance.now()): Promise<T> {
  return pRetry(attempt, {
    retries: Infinity,
    factor: 1,
    minTimeout: LOCK_RETRY_MS,
    maxRetryTime: Math.max(0, since + LOCK_TIMEOUT_MS - performance.now()),
    shouldRetry: ({ error }) => isLocked(error),
  });
}

class SqliteDatabase implements Database {
  readonly #source: DataSource;
  /** TypeORM shares one connection, so overlapping work would land in another's transaction. */
  readonly #connection = pLimit(1);
  /** Keeps writes in order while they wait for a locked file. Reads pass them by. */
  readonly #writers = pLimit(1);

  #checkpoints: Checkpoints | undefined;

  constructor(source: DataSource) {
    this.#source = source;
  }

  /** Turns the write-ahead log on. */
  async beginLogging(): Promise<void> {
    await retryWhileLocked(() => this.#source.query('PRAGMA journal_mode = WAL'));
    const connection: unknown = await this.#source.createQueryRunner().connect();
    if (connection instanceof driver) this.#checkpoints = new Checkpoints(connection);
  }

  read<T>(work: Work<T>): Promise<T> {
    return retryWhileLocked(() => this.#alone(() => work(this.#source.manager)));
  }

  transaction<T>(work: Work<T>): Promise<T> {
    const since = performance.now();
    const attempt = (): Promise<T> => this.#alone(() => this.#atomically(work));
    return this.#writers(() => retryWhileLocked(attempt, since));
  }

  close(): Promise<void> {
    return this.#writers(() =>
      this.#alone(async () => {
        await this.#checkpoints?.close();
        if (this.#source.isInitialized) await this.#source.destroy();
      }),
    );
  }

  #alone<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#connection(job);
    // SQLite answers without ever yielding, so a long queue would otherwise hold up every tick.
    void this.#connection(() => setImmediate());
    return result;
  }

  async #atomically<T>(work: Work<T>): Promise<T> {
    // TypeORM's own BEGIN takes the write lock only at the first write, after reads may be stale.
    await this.#source.query('BEGIN IMMEDIATE');
    try {
      const result = await work(this.#source.manager);
      await this.#source.query('COMMIT');
      this.#checkpoints?.review();
      return result;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back already.
      await this.#source.query('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }
}

export async function openSqlite(file: string, subjects: readonly Tables[]): Promise<Database> {
  // SQLite's own wait for a lock would block the thread, hence no timeout.
  const source = new DataSource({
    entities: entitiesOf(subjects, 'blob'),
    migrations: MIGRATIONS,
    type: 'better-sqlite3',
    driver,
    database: file,
    timeout: 0,
  });

  await source.initialize();
  const database = new SqliteDatabase(source);
  try {
    const runner = source.createQueryRunner();
    // Foreign keys are off meanwhile, since SQLite alters a table by dropping and rebuilding it.
    await runner.beforeMigration();
    await database.transaction(() => migrate(runner));
    await runner.afterMigration();
    await database.beginLogging();
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
