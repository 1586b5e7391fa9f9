import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumns, dropColumns } from './tables.ts';

const COLUMNS = ['matches ending text', 'lobbies draft text'];

/** Why each match ended, and the settings by which a waiting room outlasts a restart. */
export class AddEndings implements MigrationInterface {
  readonly name = 'AddEndings1798848000000';

  up(runner: QueryRunner): Promise<void> {
    return addColumns(runner, COLUMNS);
  }

  down(runner: QueryRunner): Promise<void> {
    return dropColumns(runner, COLUMNS);
  }
}
