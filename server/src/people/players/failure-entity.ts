import { createHash } from 'node:crypto';
import { EntitySchema } from 'typeorm';
import { timeColumn } from '#server/platform/database/columns';
import { foldCase } from './name-keys.ts';
import { tidyName } from './names.ts';

/** The wrong passwords given in a row for one name, whether or not anybody has it. */
interface Failures {
  nameHash: string;
  failures: number;
  failedAt: number;
}

export const FailureEntity = new EntitySchema<Failures>({
  name: 'sign_in_failures',
  columns: {
    nameHash: { type: 'text', name: 'name_hash', primary: true },
    failures: { type: 'integer' },
    failedAt: timeColumn('failed_at'),
  },
  indices: [{ name: 'sign_in_failures_by_time', columns: ['failedAt'] }],
});

/** The same for every spelling that finds one player. Hashed, since it may be any text at all. */
export function hashName(typed: string): string {
  return createHash('sha256')
    .update(foldCase(tidyName(typed)))
    .digest('hex');
}
