import { expect, test } from '@jest/globals';
import { isLoadoutRefusal } from './is-loadout-refusal.ts';
import { loadLoadouts, saveLoadouts } from './saved-loadouts.ts';

const holding = (text) => {
  const storage = { getItem: () => text, setItem: (_, next) => (text = next) };
  return () => storage;
};

test('a choice is kept for each game', () => {
  const storage = holding(null);
  const chosen = new Map([['maze', { label: 'Rope', request: { tool: 1 } }]]);
  saveLoadouts(storage, 'k', chosen);
  expect(loadLoadouts(storage, 'k')).toEqual(chosen);
});

test.each(['{', 'null', '7', '{"maze":null}', '{"maze":{"label":1,"request":1}}'])(
  '%s holds no choice',
  (text) => {
    expect(loadLoadouts(holding(text), 'k').size).toBe(0);
  },
);

test("only a game's own refusal is put down to the loadout", () => {
  const codes = ['deck_size', 'room_full', 'unreachable'];
  expect(codes.filter((code) => isLoadoutRefusal({ code, message: '' }))).toEqual(['deck_size']);
});
