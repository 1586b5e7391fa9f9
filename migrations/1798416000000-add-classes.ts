import type { MigrationInterface, QueryRunner } from 'typeorm';
import { createTable } from './tables.ts';

const TABLES = [
  'match_classes',
  'class_reports',
  'class_entries',
  'card_sign_ins',
  'pupils',
  'class_teachers',
  'teachers',
  'classes',
];

/** Teachers, classes, pupils and what is kept for a class. */
export class AddClasses implements MigrationInterface {
  readonly name = 'AddClasses1798416000000';

  async up(runner: QueryRunner): Promise<void> {
    const player = 'player_id* uuid players';
    await createTable(runner, 'classes', [
      'id* uuid',
      'rules text',
      'archived boolean',
      'frozen? text',
    ]);
    await createTable(runner, 'teachers', [player]);
    await createTable(runner, 'class_teachers', [player, 'class_id* uuid classes'], {
      class_teachers_by_class: ['class_id'],
    });
    await createTable(
      runner,
      'pupils',
      [player, 'class_id uuid classes', 'number integer', 'real_name text', 'card text'],
      { pupils_by_class: ['class_id'] },
    );
    await runner.query('CREATE UNIQUE INDEX "pupils_by_card" ON "pupils" ("card")');
    await createTable(
      runner,
      'card_sign_ins',
      ['sign_in* text', 'player_id uuid players', 'ends_at bigint'],
      { card_sign_ins_by_player: ['player_id'] },
    );
    await createTable(
      runner,
      'class_entries',
      [
        'id* uuid',
        'class_id uuid classes',
        'player_id uuid players',
        'at bigint',
        'kind text',
        'text text',
      ],
      {
        class_entries_by_class: ['class_id', 'at'],
        class_entries_by_player: ['player_id', 'at'],
        class_entries_by_time: ['at'],
      },
    );
    await createTable(runner, 'class_reports', [
      'class_id* uuid classes',
      'report_id* uuid reports',
    ]);
    await createTable(runner, 'match_classes', ['match_id* uuid matches', 'class_id* uuid']);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const name of TABLES) await runner.dropTable(name);
  }
}
