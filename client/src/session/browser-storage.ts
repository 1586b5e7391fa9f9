/** A getter, since a browser that forbids storage throws as soon as `localStorage` is named. */
export type StorageSource = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Undefined when the value is missing or damaged, or storage is blocked. */
export function readJson(storage: StorageSource, key: string): unknown {
  try {
    return JSON.parse(storage().getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. @returns false when storage is blocked or full */
export function writeJson(storage: StorageSource, key: string, value: unknown): boolean {
  try {
    if (value === undefined) storage().removeItem(key);
    else storage().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
