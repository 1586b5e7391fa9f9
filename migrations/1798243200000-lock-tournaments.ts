import type { MigrationInterface, QueryRunner } from 'typeorm';

const EXPIRY_MS = 30 * 24 * 60 * 60 * 1000;

/** A tournament has no owning process any more, and one in which nobody played expires. */
export class LockTournaments implements MigrationInterface {
  readonly name = 'LockTournaments1798243200000';

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of [
      'ALTER TABLE "tournaments" DROP COLUMN "owner"',
      'ALTER TABLE "tournaments" DROP COLUMN "epoch"',
      'ALTER TABLE "tournaments" ADD COLUMN "revision" integer NOT NULL DEFAULT (0)',
      'ALTER TABLE "tournaments" ADD COLUMN "network_group" integer NOT NULL DEFAULT (0)',
      'ALTER TABLE "tournaments" ADD COLUMN "expires_at" bigint',
      'ALTER TABLE "tournament_series" ADD COLUMN "revision" integer NOT NULL DEFAULT (0)',
      'CREATE INDEX "tournament_series_by_revision" ON "tournament_series" ("tournament_id", "revision")',
      `UPDATE tournament_series SET series = REPLACE(series, '"games":', '"matches":')`,
      `UPDATE tournaments SET expires_at = ${Date.now() + EXPIRY_MS}
        WHERE status IN ('open', 'cancelled') AND id NOT IN
          (SELECT tournament_id FROM tournament_series WHERE series LIKE '%"matchId":"%')`,
    ]) {
      await runner.query(statement);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const statement of [
      `UPDATE tournament_series SET series = REPLACE(series, '"matches":', '"games":')`,
      'DROP INDEX "tournament_series_by_revision"',
      'ALTER TABLE "tournament_series" DROP COLUMN "revision"',
      'ALTER TABLE "tournaments" DROP COLUMN "expires_at"',
      'ALTER TABLE "tournaments" DROP COLUMN "network_group"',
      'ALTER TABLE "tournaments" DROP COLUMN "revision"',
      'ALTER TABLE "tournaments" ADD COLUMN "epoch" integer NOT NULL DEFAULT (0)',
      'ALTER TABLE "tournaments" ADD COLUMN "owner" text',
    ]) {
      await runner.query(statement);
    }
  }
}
