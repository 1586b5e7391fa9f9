import type { MigrationInterface, QueryRunner } from 'typeorm';
import { createTable } from './tables.ts';

/** Players that are programs, and whose they are. */
export class AddBotAccounts implements MigrationInterface {
  readonly name = 'AddBotAccounts1798761600000';

  async up(runner: QueryRunner): Promise<void> {
    await createTable(
      runner,
      'bot_accounts',
      ['player_id* uuid players', 'owner_id uuid players', 'sign_in text'],
      { bot_accounts_by_owner: ['owner_id'], bot_accounts_by_sign_in: ['sign_in'] },
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('bot_accounts');
  }
}
