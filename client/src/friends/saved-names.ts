import { readJson, writeJson, type StorageSource } from '../session/browser-storage.ts';

/** Damaged or blocked storage counts as an empty list. */
export function loadNames(storage: StorageSource, key: string): string[] {
  const saved = readJson(storage, key);
  if (!Array.isArray(saved)) return [];
  return [...new Set(saved.filter((name: unknown): name is string => typeof name === 'string'))];
}

export function saveNames(storage: StorageSource, key: string, names: readonly string[]): void {
  writeJson(storage, key, names.length > 0 ? names : undefined);
}
