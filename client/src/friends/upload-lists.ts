import { doneShape } from '#shared/protocol/server-info';
import type { Api } from '../net/api.ts';
import { failedWith } from '../net/failure.ts';
import { readJson, writeJson, type StorageSource } from '../session/browser-storage.ts';
import { playerKey } from '../session/player-storage.ts';
import type { Account } from '../session/saved-account.ts';

/** Asking again would not help. */
const FINAL = [
  'player_not_found',
  'own_name',
  'player_blocked',
  'too_many_friends',
  'too_many_blocks',
  'not_found',
];

/** Sends up the lists of names that version 1.0.0 kept in the browser. What fails stays for the next time. */
export async function uploadLists(
  api: Pick<Api, 'call'>,
  storage: StorageSource,
  account: Account,
): Promise<void> {
  for (const [item, list] of [
    ['muted', 'blocks'],
    ['friends', 'friends'],
  ] as const) {
    const key = playerKey(item, account);
    const saved = readJson(storage, key);
    const names = Array.isArray(saved) ? saved.filter((name) => typeof name === 'string') : [];
    for (const [index, name] of names.entries()) {
      await api
        .call('PUT', `/api/me/${list}/${encodeURIComponent(name)}`, doneShape)
        .catch((error: unknown) => {
          if (!failedWith(error, ...FINAL)) throw error;
        });
      writeJson(storage, key, index + 1 < names.length ? names.slice(index + 1) : undefined);
    }
  }
}
