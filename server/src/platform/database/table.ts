import { EntitySchema, type EntitySchemaColumnOptions, type EntitySchemaOptions } from 'typeorm';

/** SQLite's and PostgreSQL's column type for bytes, for which TypeORM has no common name. */
export type BytesType = 'blob' | 'bytea';

type Reference = { target: string; onDelete: 'CASCADE' | 'SET NULL' | 'NO ACTION' };

class Column<Value> {
  /** Only carries the type. */
  declare readonly value: Value;

  constructor(
    readonly options: EntitySchemaColumnOptions,
    readonly reference?: Reference,
  ) {}

  primary(): Column<Value> {
    return this.with({ primary: true });
  }

  nullable(): Column<Value | null> {
    return this.with({ nullable: true });
  }

  with(options: Partial<EntitySchemaColumnOptions>): Column<Value> {
    return new Column({ ...this.options, ...options }, this.reference);
  }
}

export const text = <Value extends string = string>(): Column<Value> =>
  new Column({ type: 'text' });
export const uuid = new Column<string>({ type: 'uuid' });
export const integer = new Column<number>({ type: 'integer' });
export const boolean = new Column<boolean>({ type: 'boolean' });
export const bytes = (type: BytesType): Column<Buffer> => new Column({ type });

/** PostgreSQL's driver gives a bigint as text. */
const transformer = {
  to: (value: unknown): unknown => value,
  from: (stored: unknown): number | null => (stored === null ? null : Number(stored)),
};
export const bigint = new Column<number>({ type: 'bigint', transformer });
/** Milliseconds since 1970 in UTC: the same on both databases in any time zone. */
export const time = bigint.with({});

/** The id of another table's row. */
export function idOf(target: string, onDelete: Reference['onDelete'] = 'CASCADE'): Column<string> {
  return new Column({ type: 'uuid' }, { target, onDelete });
}

export type RowOf<Entity> = Entity extends EntitySchema<infer Row> ? Row : never;

/** A TypeORM entity whose row's type follows from its columns. In SQL, `playerId` is `player_id`. */
export function table<Row>(
  name: string,
  fields: { [Key in keyof Row]: Column<Row[Key]> },
  indices: EntitySchemaOptions<Row>['indices'] = [],
): EntitySchema<Row> {
  const columns: Record<string, EntitySchemaColumnOptions> = {};
  const foreignKeys = [];
  for (const [key, { options, reference }] of Object.entries<Column<unknown>>(fields)) {
    columns[key] = { name: key.replace(/[A-Z]/g, '_$&').toLowerCase(), ...options };
    if (reference)
      foreignKeys.push({ ...reference, columnNames: [key], referencedColumnNames: ['id'] });
  }
  return new EntitySchema<Row>({
    name,
    columns,
    indices,
    foreignKeys,
  });
}

/** The value in a column that holds JSON. */
export function parseJson(json: string | null): unknown {
  return JSON.parse(json ?? 'null');
}
