import { MIGRATIONS } from '../../../../migrations/index.ts';
import { entities } from '../database/entities.ts';

/** Each after those that it refers to. */
export const TABLES = entities('blob').map(({ options }) => options.tableName ?? options.name);

/** What a server writes by merely running is nobody's data. */
const HOUSEKEEPING = ['secrets', 'processes', 'backup_nights'];
export const DATA_TABLES = TABLES.filter((table) => !HOUSEKEEPING.includes(table));

/**
 * Matches that were under way at the backup end with no result. Their players have long gone, and
 * the match has been finished since, which showed its seed. A tournament plays such a match again.
 */
export const FORGET_PLAY = `
DELETE FROM journal_entries;
DELETE FROM live_seats;
DELETE FROM live_matches;
DELETE FROM processes;
DELETE FROM lobbies WHERE plan IS NULL;
UPDATE lobbies SET room_id = NULL, status = 'waiting';
`;

export class InUse extends Error {
  override name = 'InUse';

  constructor(database: string) {
    super(`A server or another program is using ${database}. Stop it first.`);
  }
}

export function wouldOverwrite(database: string): Error {
  return new Error(`There is data in ${database}. Add --force to replace it with the backup.`);
}

export function damagedBackup(detail: string, cause?: unknown): Error {
  return new Error(`This backup is damaged or incomplete (${detail}). Try another.`, { cause });
}

/** Throws unless a backup with these migrations is one that this release can use. */
export function checkMigrations(names: readonly string[]): void {
  const known = MIGRATIONS.map((Migration): string => new Migration().name);
  if (!names.some((name) => known.includes(name))) {
    throw new Error("This file holds another program's database, not a backup of ArcadeHub.");
  }
  if (names.some((name) => !known.includes(name))) {
    throw new Error('This backup is from a newer release. Update ArcadeHub to restore it.');
  }
}
