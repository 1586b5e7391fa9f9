const KEY = 'arcadehub.account';

export interface Account {
  token: string;
  username: string;
  /** Setting a password changes the token, so it cannot go stale. */
  hasPassword: boolean;
}

/** A getter, since a browser that forbids storage throws as soon as `localStorage` is named. */
export type StorageSource = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The account that was signed in last. Damaged or blocked storage counts as signed out. */
export function loadAccount(storage: StorageSource): Account | undefined {
  try {
    const saved: unknown = JSON.parse(storage().getItem(KEY) ?? 'null');
    if (typeof saved !== 'object' || !saved || !('token' in saved && 'username' in saved)) return;
    const { token, username } = saved;
    const hasPassword = 'hasPassword' in saved && saved.hasPassword === true;
    return typeof token === 'string' && typeof username === 'string'
      ? { token, username, hasPassword }
      : undefined;
  } catch {
    return undefined;
  }
}

export function saveAccount(storage: StorageSource, account: Account | undefined): void {
  try {
    if (account) storage().setItem(KEY, JSON.stringify(account));
    else storage().removeItem(KEY);
  } catch {
    // With no storage the sign-in lasts as long as the page.
  }
}
