import type { EntityManager } from 'typeorm';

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
