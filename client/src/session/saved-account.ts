import { isRecord } from '#shared/kit/is-record';
import { readJson, writeJson, type StorageSource } from './browser-storage.ts';

const KEY = 'arcadehub.account';

export interface Account {
  token: string;
  /** Missing from a sign-in that version 1.0.0 saved, until the server has been asked. */
  id?: string;
  username: string;
  /** Setting a password changes the token, so it cannot go stale. */
  hasPassword: boolean;
}

/** The account that was signed in last. Damaged or blocked storage counts as signed out. */
export function loadAccount(storage: StorageSource): Account | undefined {
  const saved = readJson(storage, KEY);
  if (!isRecord(saved)) return undefined;
  const { token, id, username, hasPassword } = saved;
  if (typeof token !== 'string' || typeof username !== 'string') return undefined;
  return {
    token,
    id: typeof id === 'string' ? id : undefined,
    username,
    hasPassword: hasPassword === true,
  };
}

export function saveAccount(storage: StorageSource, account: Account | undefined): void {
  writeJson(storage, KEY, account);
}
