import { MIGRATIONS } from '../../../../migrations/index.ts';
import { entitiesOf, type Tables } from '../database/connection.ts';
import type { DatabaseOptions } from '../database/database.ts';

/** Told what a long job is doing, and how far it has come with that. */
export type Progress = (step: string, detail?: string) => void;

const MEGABYTE = 1_000_000;

export function megabytes(bytes: number): string {
  return `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export interface Restoring {
  options: DatabaseOptions;
  /** The backup. */
  file: string;
  force: boolean;
  /** Where the database that is replaced is kept. */
  aside: string;
  progress: Progress;
}

/** Each after those that it refers to. */
export function tablesOf(subjects: readonly Tables[]): string[] {
  return entitiesOf(subjects, 'blob').map(({ options }) => options.name);
}

export function dataTablesOf(subjects: readonly Tables[]): string[] {
  return tablesOf(subjects.filter(({ housekeeping }) => !housekeeping));
}

export function afterRestoreSql(subjects: readonly Tables[]): string {
  return subjects.flatMap(({ afterRestore }) => afterRestore ?? []).join('\n');
}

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
