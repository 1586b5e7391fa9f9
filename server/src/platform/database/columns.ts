import type { EntitySchemaColumnOptions } from 'typeorm';

/** SQLite's and PostgreSQL's column type for bytes, for which TypeORM has no common name. */
export type BytesType = 'blob' | 'bytea';

/** A moment, as milliseconds since 1970 in UTC: the same on both databases in any time zone. */
export function timeColumn(name: string): EntitySchemaColumnOptions {
  // PostgreSQL's driver gives a bigint as text.
  return { name, type: 'bigint', transformer: { to: (time: unknown) => time, from: Number } };
}
