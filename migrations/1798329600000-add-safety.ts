import type { MigrationInterface, QueryRunner } from 'typeorm';
import { createTable } from './tables.ts';

const PUNCTUATION = /[\p{P}\s$+<=>^`|~]/gu;
const TABLES = [
  'friendships',
  'blocks',
  'reports',
  'former_names',
  'ended_sign_ins',
  'tournament_removals',
];

/** Friends, blocks, reports, signing out, and names that differ only by punctuation. */
export class AddSafety implements MigrationInterface {
  readonly name = 'AddSafety1798329600000';

  async up(runner: QueryRunner): Promise<void> {
    const player = 'player_id* uuid players';
    for (const name of ['friendships', 'blocks'])
      await createTable(runner, name, [player, 'other_id* uuid players'], {
        [`${name}_by_other`]: ['other_id'],
      });
    await createTable(
      runner,
      'reports',
      [
        'id* uuid',
        'at bigint',
        'reporter_id? uuid players',
        'reporter text',
        'player_id? uuid players',
        'username text',
        'reported_as text',
        'reason text',
        'evidence text',
        'closed boolean',
      ],
      {
        reports_by_time: ['closed', 'at'],
        reports_by_player: ['player_id'],
        reports_by_reporter: ['reporter_id'],
      },
    );
    await createTable(runner, 'former_names', [player, 'username* text', 'case_key text']);
    await createTable(runner, 'ended_sign_ins', [player, 'sign_in* text']);
    await createTable(runner, 'tournament_removals', ['tournament_id* uuid tournaments', player]);

    await runner.query(`ALTER TABLE "players" ADD COLUMN "bare_key" text NOT NULL DEFAULT ('')`);
    await runner.query('UPDATE players SET bare_key = case_key');
    const rows = await runner.sql<{ key: string }[]>`SELECT case_key AS key FROM players`;
    for (const { key } of rows) {
      const bare = key.replace(PUNCTUATION, '');
      if (bare && bare !== key)
        await runner.sql`UPDATE players SET bare_key = ${bare} WHERE case_key = ${key}`;
    }
    await runner.query('CREATE INDEX "players_by_bare_key" ON "players" ("bare_key")');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX "players_by_bare_key"');
    await runner.query('ALTER TABLE "players" DROP COLUMN "bare_key"');
    for (const name of TABLES) await runner.dropTable(name);
  }
}
