import * as z from 'zod';
import type { Queries, Tables } from '../database/connection.ts';
import { openDatabase, type DatabaseOptions } from '../database/database.ts';
import { describeFailure } from '../database/failures.ts';
import { inspectPostgres, refusePostgresInUse } from './postgres-target.ts';
import { existingSqliteFile, withSqliteAlone } from './sqlite-file.ts';
import { dataTablesOf, tablesOf, type Progress } from './stored-data.ts';

/** Far within PostgreSQL's 65,535 values to a statement. */
const BATCH = 500;

const rowsShape = z.array(z.looseObject({ rowid: z.number() }));
const countShape = z.tuple([z.object({ count: z.coerce.number() })]);

async function countRows(queries: Queries, table: string): Promise<number> {
  return countShape.parse(await queries.query(`SELECT count(*) AS count FROM "${table}"`))[0].count;
}

/** Values go as SQLite holds them: PostgreSQL reads 0 and 1 as booleans. Yields each batch's size. */
async function* copyTable(from: Queries, to: Queries, table: string): AsyncGenerator<number> {
  const columns = to.dataSource.getMetadata(table).columns.map((one) => one.databaseName);
  const names = columns.map((name) => `"${name}"`).join();
  const select = `SELECT rowid AS rowid, ${names} FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${BATCH}`;
  for (let after = 0; ;) {
    const rows = rowsShape.parse(await from.query(select, [after]));
    const last = rows.at(-1);
    if (!last) return;
    const values: unknown[] = [];
    const tuples = rows.map(
      (row) => `(${columns.map((name) => `$${values.push(row[name])}`).join()})`,
    );
    await to
      .query(`INSERT INTO "${table}" (${names}) VALUES ${tuples.join()}`, values)
      .catch((cause: unknown) => {
        throw new Error(`Nothing was copied. In ${table}: ${describeFailure(cause)}`, { cause });
      });
    after = last.rowid;
    yield rows.length;
  }
}

async function copyAll(
  from: Queries,
  to: Queries,
  subjects: readonly Tables[],
  progress: Progress,
): Promise<number> {
  const tables = tablesOf(subjects);
  let total = 0;
  for (const table of tables) {
    total += await countRows(from, table);
    // The target's own key would turn every player's token down.
    if (!dataTablesOf(subjects).includes(table)) await to.query(`DELETE FROM "${table}"`);
  }
  let done = 0;
  for (const table of tables) {
    for await (const rows of copyTable(from, to, table)) {
      progress('Copying', `${(done += rows)} of ${total} rows (${table})`);
    }
  }
  progress('Comparing the counts');
  for (const table of tables) {
    const [had, has] = [await countRows(from, table), await countRows(to, table)];
    if (had !== has) throw new Error(`Nothing was copied: ${table} got ${has} rows of ${had}.`);
    await to.query(`ANALYZE "${table}"`);
  }
  return total;
}

/** Copies `dataDir`'s SQLite database to the empty one at `url`, whole or not at all. @returns rows */
export async function copyDatabase(options: DatabaseOptions, progress: Progress): Promise<number> {
  const { dataDir, subjects } = options;
  // What a running server wrote after the copy would be left behind.
  withSqliteAlone(existingSqliteFile(dataDir), () => undefined);
  await refusePostgresInUse(options);
  const { name, hasData } = await inspectPostgres(options);
  if (hasData) throw new Error(`There is data in ${name}. Copy into a new, empty database.`);
  const source = await openDatabase({ dataDir, subjects });
  try {
    const target = await openDatabase(options);
    return await source
      .transaction((from) => target.transaction((to) => copyAll(from, to, subjects, progress)))
      .finally(() => target.close());
  } finally {
    await source.close();
  }
}
