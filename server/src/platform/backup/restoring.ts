import type { DatabaseOptions } from '../database/database.ts';
import type { Progress } from './progress.ts';

export interface Restoring {
  options: DatabaseOptions;
  /** The backup. */
  file: string;
  force: boolean;
  /** Where the database that is replaced is kept. */
  aside: string;
  progress: Progress;
}
