import { randomBytes } from 'node:crypto';
import { insertNew, type Database, type Tables } from './connection.ts';
import { table, text } from './table.ts';

const SECRET_BYTES = 32;

export const SecretEntity = table('secrets', { name: text().primary(), value: text() });

export const secretsSubject = { entities: [SecretEntity], housekeeping: true } satisfies Tables;

/** The secret of this name, made on first use. Processes that ask together get the same one. */
export function keptSecret(database: Database, name: string): Promise<string> {
  return database.transaction(async (queries) => {
    const value = randomBytes(SECRET_BYTES).toString('hex');
    await insertNew(queries, SecretEntity, [{ name, value }]);
    return (await queries.findOneByOrFail(SecretEntity, { name })).value;
  });
}
