import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumns, createTable, dropColumns } from './tables.ts';

const COLUMNS = ['matches package text'];

/** The games that an operator adds, and which of them each match was played with. */
export class AddPackages implements MigrationInterface {
  readonly name = 'AddPackages1798675200000';

  async up(runner: QueryRunner): Promise<void> {
    const bytes = runner.dataSource.options.type === 'postgres' ? 'bytea' : 'blob';
    await createTable(runner, 'game_packages', [
      'hash* text',
      'game text',
      'state text',
      'listing text',
      `archive ${bytes}`,
    ]);
    await addColumns(runner, COLUMNS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await dropColumns(runner, COLUMNS);
    await runner.dropTable('game_packages');
  }
}
