import { Table, type ColumnType, type QueryRunner } from 'typeorm';

/** `*` marks the key and `?` a nullable column. A third part names the table that it refers to. */
type ColumnSpec =
  `${string} ${'uuid' | 'text' | 'integer' | 'bigint' | 'boolean' | 'blob' | 'bytea'}${string}`;

/** Released migrations rely on this, so what it makes never changes. */
export function createTable(
  runner: QueryRunner,
  name: string,
  specs: ColumnSpec[],
  indices: Record<string, string[]> = {},
): Promise<void> {
  const table = specs.map((spec) => {
    const [marked = '', type, target] = spec.split(' ');
    const column = {
      name: marked.replace(/[*?]$/, ''),
      type: runner.dataSource.driver.normalizeType({ type: type as ColumnType }),
      isPrimary: marked.endsWith('*'),
      isNullable: marked.endsWith('?'),
    };
    const onDelete = column.isNullable ? 'SET NULL' : 'CASCADE';
    return {
      column,
      references: target
        ? [
            {
              columnNames: [column.name],
              referencedTableName: target,
              referencedColumnNames: ['id'],
              onDelete,
            },
          ]
        : [],
    };
  });
  return runner.createTable(
    new Table({
      name,
      columns: table.map(({ column }) => column),
      foreignKeys: table.flatMap(({ references }) => references),
      indices: Object.entries(indices).map(([index, columnNames]) => ({
        name: index,
        columnNames,
      })),
    }),
  );
}

/** Columns that may be null, each as `table column type`. */
export async function addColumns(runner: QueryRunner, columns: string[]): Promise<void> {
  for (const [table = '', name = '', type = ''] of columns.map((column) => column.split(' ')))
    await runner.query(`ALTER TABLE "${table}" ADD COLUMN "${name}" ${type}`);
}

export async function dropColumns(runner: QueryRunner, columns: string[]): Promise<void> {
  for (const [table = '', name = ''] of columns.map((column) => column.split(' ')))
    await runner.query(`ALTER TABLE "${table}" DROP COLUMN "${name}"`);
}
