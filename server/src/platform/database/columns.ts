import type { EntitySchemaColumnOptions, EntitySchemaOptions } from 'typeorm';

/** SQLite's and PostgreSQL's column type for bytes, for which TypeORM has no common name. */
export type BytesType = 'blob' | 'bytea';

/** A moment, as milliseconds since 1970 in UTC: the same on both databases in any time zone. */
export function timeColumn(name: string): EntitySchemaColumnOptions {
  // PostgreSQL's driver gives a bigint as text.
  return { name, type: 'bigint', transformer: { to: (time: unknown) => time, from: Number } };
}

type ForeignKey = NonNullable<EntitySchemaOptions<unknown>['foreignKeys']>[number];

/** Says that a column holds the id of another table's row. */
export function references(
  target: string,
  column: string,
  onDelete: ForeignKey['onDelete'] = 'CASCADE',
): ForeignKey {
  return { target, columnNames: [column], referencedColumnNames: ['id'], onDelete };
}

/** The value in a column that holds JSON. */
export function parseJson(text: string | null): unknown {
  return JSON.parse(text ?? 'null');
}
