import { MigrationExecutor } from 'typeorm';
import type { QueryRunner } from 'typeorm';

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
