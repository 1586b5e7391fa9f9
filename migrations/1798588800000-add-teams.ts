import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumns, dropColumns } from './tables.ts';

const COLUMNS = [
  'match_players team integer',
  'matches together text',
  'leaderboard_lines best_match text',
];

/** Teams, matches that are won or lost together, and the match of a highest score. */
export class AddTeams implements MigrationInterface {
  readonly name = 'AddTeams1798588800000';

  up(runner: QueryRunner): Promise<void> {
    return addColumns(runner, COLUMNS);
  }

  down(runner: QueryRunner): Promise<void> {
    return dropColumns(runner, COLUMNS);
  }
}
