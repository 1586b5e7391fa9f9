import type { StorageSource } from '../session/saved-account.ts';

/** Damaged or blocked storage counts as an empty list. */
export function loadNames(storage: StorageSource, key: string): string[] {
  try {
    const saved: unknown = JSON.parse(storage().getItem(key) ?? '[]');
    if (!Array.isArray(saved)) return [];
    return [...new Set(saved.filter((name: unknown): name is string => typeof name === 'string'))];
  } catch {
    return [];
  }
}

export function saveNames(storage: StorageSource, key: string, names: readonly string[]): void {
  try {
    if (names.length > 0) storage().setItem(key, JSON.stringify(names));
    else storage().removeItem(key);
  } catch {
    // With no storage the list lasts as long as the page.
  }
}
