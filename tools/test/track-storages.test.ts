import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, test } from '@jest/globals';
import { trackStorages } from './track-storages.js';

const disable = trackStorages();

test('Jest still runs tests in a storage of its own, and each used storage is disabled', () => {
  const own = new AsyncLocalStorage();
  expect(own.run('kept', () => [disable(), own.getStore()])).toEqual([2, undefined]);
});
