import type { MigrationInterface, QueryRunner } from 'typeorm';

const COLUMNS = [
  ['tournaments', 'terms', 'text'],
  ['tournaments', 'clock', 'text'],
  ['tournament_entrants', 'rest', 'text'],
  ['match_players', 'forfeited', 'boolean'],
] as const;

/** What arenas and Swiss tournaments keep, and who gave a match up. */
export class AddArenas implements MigrationInterface {
  readonly name = 'AddArenas1798502400000';

  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column, type] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" ADD COLUMN "${column}" ${type}`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" DROP COLUMN "${column}"`);
  }
}
