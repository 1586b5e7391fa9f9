import type { ChosenLoadout } from '#shared/bridge/game-page';
import { readJson, writeJson, type StorageSource } from '../session/browser-storage.ts';

/** By game. */
export type ChosenLoadouts = ReadonlyMap<string, ChosenLoadout>;

function isChosen(value: unknown): value is ChosenLoadout {
  if (typeof value !== 'object' || !value) return false;
  return 'label' in value && typeof value.label === 'string' && 'request' in value;
}

/** What is damaged counts as not chosen. */
export function loadLoadouts(storage: StorageSource, key: string): ChosenLoadouts {
  const entries: [string, unknown][] = Object.entries(readJson(storage, key) ?? {});
  return new Map(entries.flatMap(([game, one]) => (isChosen(one) ? [[game, one] as const] : [])));
}

export function saveLoadouts(storage: StorageSource, key: string, loadouts: ChosenLoadouts): void {
  writeJson(storage, key, Object.fromEntries(loadouts));
}
