import type { EntityManager, EntitySchema } from 'typeorm';
import type { BytesType } from './columns.ts';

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
