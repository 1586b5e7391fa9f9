import { expect, test } from '@jest/globals';
import { loadAccount, saveAccount } from './saved-account.ts';

function storageHolding(text) {
  return () => ({
    getItem: () => text,
    setItem: (_, value) => (text = value),
    removeItem: () => (text = null),
  });
}

const ada = { token: 't', username: 'Ada', hasPassword: true };

test('an account is kept until it signs out', () => {
  const storage = storageHolding(null);
  saveAccount(storage, ada);
  expect(loadAccount(storage)).toEqual(ada);
  saveAccount(storage, undefined);
  expect(loadAccount(storage)).toBeUndefined();
});

test.each(['{', '7', '{}', '{"token":1,"username":"Ada"}'])('%s counts as signed out', (text) => {
  expect(loadAccount(storageHolding(text))).toBeUndefined();
});

test('an account not known to have a password counts as a guest', () => {
  expect(loadAccount(storageHolding('{"token":"t","username":"Ada"}')).hasPassword).toBe(false);
});

test('blocked storage counts as signed out', () => {
  const blocked = () => {
    throw new Error('denied');
  };
  saveAccount(blocked, ada);
  expect(loadAccount(blocked)).toBeUndefined();
});
