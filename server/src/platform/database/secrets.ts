import { randomBytes } from 'node:crypto';
import { EntitySchema } from 'typeorm';
import type { Database } from './connection.ts';

const SECRET_BYTES = 32;

export const SecretEntity = new EntitySchema<{ name: string; value: string }>({
  name: 'secrets',
  columns: { name: { type: 'text', primary: true }, value: { type: 'text' } },
});

/** The secret of this name, made on first use. Processes that ask together get the same one. */
export function keptSecret(database: Database, name: string): Promise<string> {
  return database.transaction(async (queries) => {
    await queries
      .createQueryBuilder()
      .insert()
      .into(SecretEntity)
      .values({ name, value: randomBytes(SECRET_BYTES).toString('hex') })
      .orIgnore()
      .execute();
    return (await queries.findOneByOrFail(SecretEntity, { name })).value;
  });
}
