import { readJson, writeJson, type StorageSource } from './browser-storage.ts';
import type { Account } from './saved-account.ts';

// What a browser keeps for a player is under their id. A name can change, or pass to someone else.

const ITEMS = ['friends', 'muted', 'loadouts'] as const;
type Item = (typeof ITEMS)[number];
type Owner = Pick<Account, 'id' | 'username'> | undefined;

/** With no id, the key is version 1.0.0's. A visitor with no name keeps their loadouts there. */
export function playerKey(item: Item, owner: Owner): string {
  if (owner?.id !== undefined) return `arcadehub.${item}.${owner.id}`;
  return item === 'loadouts' ? 'arcadehub.loadouts' : `arcadehub.${item}.${owner?.username ?? ''}`;
}

/** Never over a value that is there, and the old key goes only once the new one is written. */
function move(storage: StorageSource, from: string, to: string): void {
  const value = readJson(storage, from);
  if (from === to || value === undefined || readJson(storage, to) !== undefined) return;
  if (writeJson(storage, to, value)) writeJson(storage, from, undefined);
}

/**
 * Moves what version 1.0.0 kept to the player's id. It kept the lists by name, but one set of
 * loadouts for everyone: those go only to the player who was still signed in.
 */
export function migratePlayer(
  storage: StorageSource,
  previous: Account | undefined,
  account: Account,
): void {
  const stillSignedIn = previous !== undefined && previous.id === undefined;
  const { username } = stillSignedIn ? previous : account;
  for (const item of ITEMS) {
    if (item !== 'loadouts' || stillSignedIn)
      move(storage, playerKey(item, { username }), playerKey(item, account));
  }
}

const draftKey = (game: string, owner: Owner): string =>
  owner?.id === undefined ? `${game}.draft` : `${game}.draft.${owner.id}`;

/** A draft begun in this tab with no name goes to whoever then gives one, so that they can save it. */
export function loadDraft(tab: StorageSource, game: string, owner: Owner): unknown {
  move(tab, draftKey(game, undefined), draftKey(game, owner));
  return readJson(tab, draftKey(game, owner));
}

export function saveDraft(tab: StorageSource, game: string, owner: Owner, draft: unknown): void {
  writeJson(tab, draftKey(game, owner), draft);
}

/** For a deleted account. */
export function erasePlayer(
  storage: StorageSource,
  tab: StorageSource,
  games: readonly string[],
  owner: Owner,
): void {
  for (const item of ITEMS) writeJson(storage, playerKey(item, owner), undefined);
  for (const game of games) saveDraft(tab, game, owner, undefined);
}
