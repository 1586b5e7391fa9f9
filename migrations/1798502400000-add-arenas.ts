import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumns, dropColumns } from './tables.ts';

const COLUMNS = [
  'tournaments terms text',
  'tournaments clock text',
  'tournament_entrants rest text',
  'match_players forfeited boolean',
];

/** What arenas and Swiss tournaments keep, and who gave a match up. */
export class AddArenas implements MigrationInterface {
  readonly name = 'AddArenas1798502400000';

  up(runner: QueryRunner): Promise<void> {
    return addColumns(runner, COLUMNS);
  }

  down(runner: QueryRunner): Promise<void> {
    return dropColumns(runner, COLUMNS);
  }
}
