import type { ChosenLoadout } from '#shared/bridge/game-page';
import type { StorageSource } from '../session/saved-account.ts';

const KEY = 'arcadehub.loadouts';

/** By game. */
export type ChosenLoadouts = ReadonlyMap<string, ChosenLoadout>;

function isChosen(value: unknown): value is ChosenLoadout {
  if (typeof value !== 'object' || !value) return false;
  return 'label' in value && typeof value.label === 'string' && 'request' in value;
}

/** What is damaged counts as not chosen. */
export function loadLoadouts(storage: StorageSource): ChosenLoadouts {
  try {
    const saved: unknown = JSON.parse(storage().getItem(KEY) ?? '{}');
    const entries: [string, unknown][] = Object.entries(saved ?? {});
    return new Map(entries.flatMap(([game, one]) => (isChosen(one) ? [[game, one] as const] : [])));
  } catch {
    return new Map();
  }
}

export function saveLoadouts(storage: StorageSource, loadouts: ChosenLoadouts): void {
  try {
    storage().setItem(KEY, JSON.stringify(Object.fromEntries(loadouts)));
  } catch {
    // With no storage a choice lasts as long as the page.
  }
}
