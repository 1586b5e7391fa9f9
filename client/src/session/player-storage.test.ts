import { expect, test } from '@jest/globals';
import { readJson } from './browser-storage.ts';
import { erasePlayer, loadDraft, migratePlayer, playerKey, saveDraft } from './player-storage.ts';
import { loadAccount } from './saved-account.ts';

const ada = { token: 'a', id: 'id-of-ada', username: 'Ada', hasPassword: true };
const bo = { token: 'b', id: 'id-of-bo', username: 'Bo', hasPassword: true };
const LOADOUTS = { maze: { label: 'Rope', request: { tool: 1 } } };
/** As version 1.0.0 left it. */
const RELEASED = {
  'arcadehub.account': '{"token":"a","username":"Ada","hasPassword":true}',
  'arcadehub.loadouts': JSON.stringify(LOADOUTS),
  'arcadehub.friends.Ada': '["Bo"]',
  'arcadehub.muted.Ada': '["Cy"]',
  'arcadehub.friends.Bo': '["Di"]',
};

function storageWith(items) {
  return () => ({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
}

const keptFor = (storage, owner) =>
  ['friends', 'muted', 'loadouts'].map((item) => readJson(storage, playerKey(item, owner)));
const NOTHING = [undefined, undefined, undefined];

test('a player still signed in from 1.0.0 has everything, before and after their id is known', () => {
  const storage = storageWith({ ...RELEASED });
  const previous = loadAccount(storage);
  expect(keptFor(storage, previous)).toEqual([['Bo'], ['Cy'], LOADOUTS]);
  migratePlayer(storage, previous, { ...ada, username: 'Renamed' });
  expect(keptFor(storage, ada)).toEqual([['Bo'], ['Cy'], LOADOUTS]);
  expect(keptFor(storage, undefined)).toEqual(NOTHING);
});

test("whoever signs in later gets their own lists from 1.0.0, and nobody's loadouts", () => {
  const storage = storageWith({ ...RELEASED });
  migratePlayer(storage, undefined, bo);
  expect(keptFor(storage, bo)).toEqual([['Di'], undefined, undefined]);
  expect(keptFor(storage, undefined)).toEqual([undefined, undefined, LOADOUTS]);
});

test("a name's next owner inherits nothing", () => {
  const storage = storageWith({ ...RELEASED });
  migratePlayer(storage, loadAccount(storage), ada);
  const namesake = { ...bo, username: 'Ada' };
  migratePlayer(storage, undefined, namesake);
  expect(keptFor(storage, namesake)).toEqual(NOTHING);
});

test('a full storage loses nothing', () => {
  const items = { ...RELEASED };
  const full = () => ({
    ...storageWith(items)(),
    setItem() {
      throw new Error('full');
    },
  });
  migratePlayer(full, loadAccount(full), ada);
  expect(items).toEqual(RELEASED);
});

test('a draft with no owner goes to the first player who opens it, and is then theirs alone', () => {
  const tab = storageWith({ 'maze.draft': '"begun"' });
  expect(loadDraft(tab, 'maze', undefined)).toBe('begun');
  expect(loadDraft(tab, 'maze', ada)).toBe('begun');
  expect([loadDraft(tab, 'maze', undefined), loadDraft(tab, 'maze', bo)]).toEqual([
    undefined,
    undefined,
  ]);
  saveDraft(tab, 'maze', undefined, 'another');
  expect(loadDraft(tab, 'maze', ada)).toBe('begun');
});

test("a deleted player's things are erased, and nobody else's", () => {
  const items = { ...RELEASED };
  const storage = storageWith(items);
  migratePlayer(storage, loadAccount(storage), ada);
  saveDraft(storage, 'maze', ada, 'begun');
  erasePlayer(storage, storage, ['maze'], ada);
  expect(Object.keys(items)).toEqual(['arcadehub.account', 'arcadehub.friends.Bo']);
});
