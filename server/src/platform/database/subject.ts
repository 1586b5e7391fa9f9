import type { Tables } from './connection.ts';
import { SecretEntity } from './secrets.ts';

export const databaseSubject = { entities: [SecretEntity], housekeeping: true } satisfies Tables;
