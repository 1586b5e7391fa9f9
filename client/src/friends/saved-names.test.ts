import { expect, test } from '@jest/globals';
import { loadNames, saveNames } from './saved-names.ts';

function storageWith(items: Map<string, string>) {
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  });
}

test('names come back as saved, and an empty list leaves nothing behind', () => {
  const items = new Map<string, string>();
  saveNames(storageWith(items), 'k', ['Ada', '<b>']);
  expect(loadNames(storageWith(items), 'k')).toEqual(['Ada', '<b>']);
  saveNames(storageWith(items), 'k', []);
  expect(items.size).toBe(0);
});

test.each([
  ['["Ada"', []],
  ['{"0":"Ada"}', []],
  ['["Ada",7,null,"Ada"]', ['Ada']],
])('the damaged list %s gives what can be trusted', (saved, names) => {
  expect(loadNames(storageWith(new Map([['k', saved]])), 'k')).toEqual(names);
});

test('blocked storage is an empty list', () => {
  const blocked = () => {
    throw new Error('blocked');
  };
  saveNames(blocked, 'k', ['Ada']);
  expect(loadNames(blocked, 'k')).toEqual([]);
});
