import {
  MigrationExecutor,
  type EntityManager,
  type EntitySchema,
  type EntityTarget,
  type FindOneOptions,
  type ObjectLiteral,
  type QueryRunner,
} from 'typeorm';
import type { BytesType } from './table.ts';

/** TypeORM's manager, less the calls that would open a transaction of their own. */
export type Queries = Omit<
  EntityManager,
  'transaction' | 'save' | 'remove' | 'softRemove' | 'recover'
>;

/** Work must use only the `queries` that it is handed, and may be run again if SQLite was locked. */
export type Work<T> = (queries: Queries) => Promise<T>;

export interface Database {
  /** For work that writes nothing. */
  read<T>(work: Work<T>): Promise<T>;
  /** Keeps all of the work's writes, or none when it throws. */
  transaction<T>(work: Work<T>): Promise<T>;
  /** Lets the work already handed in finish first. */
  close(): Promise<void>;
}

/** What one subject stores. */
export interface Tables {
  /** Each after those that it refers to. One with a column of bytes is made for each database. */
  entities?: (EntitySchema | ((bytes: BytesType) => EntitySchema))[];
  /** Whether a server writes them by merely running, so that they are nobody's data. */
  housekeeping?: boolean;
  /** SQL for a database that was just restored. It must suit every release's tables. */
  afterRestore?: string;
}

export function entitiesOf(subjects: readonly Tables[], bytes: BytesType): EntitySchema[] {
  return subjects
    .flatMap(({ entities = [] }) => entities)
    .map((entity) => (typeof entity === 'function' ? entity(bytes) : entity));
}

/** Runs the pending migrations, in a transaction of the caller's that keeps other processes out. */
export async function migrate(runner: QueryRunner): Promise<void> {
  const executor = new MigrationExecutor(runner.dataSource, runner);
  executor.transaction = 'none';
  const known = new Set(runner.dataSource.migrations.map(({ name }) => name));
  if ((await executor.getExecutedMigrations()).some(({ name }) => !known.has(name))) {
    throw new Error('it is from a newer release of ArcadeHub. Update ArcadeHub to use it.');
  }
  await executor.executePendingMigrations();
}

export const isPostgres = ({ dataSource }: Queries): boolean =>
  dataSource.options.type === 'postgres';

/** Holds the rows found until the transaction ends. On SQLite it has the whole file already. */
export function rowLock(queries: Queries): FindOneOptions['lock'] {
  return isPostgres(queries) ? { mode: 'for_no_key_update' } : undefined;
}

/** Inserts those of the rows whose keys are new. */
export async function insertNew<Row extends ObjectLiteral>(
  queries: Queries,
  table: EntityTarget<Row>,
  rows: Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const insert = queries.createQueryBuilder().insert().into(table).values(rows);
  await insert.orIgnore().updateEntity(false).execute();
}

/** Transactions that give the same name take turns. On SQLite all do. */
export async function advisoryLock(queries: Queries, name: string): Promise<void> {
  if (isPostgres(queries))
    await queries.query('SELECT pg_advisory_xact_lock(hashtext($1))', [name]);
}
