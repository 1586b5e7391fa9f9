import { expect, test } from '@jest/globals';
import { KeyedQueue } from './keyed-queue.ts';

test('a job waits for those of its own key, even one that fails, and for no other', async () => {
  const turns = new KeyedQueue();
  const ran = [];
  const note = async (key) => void ran.push(key);
  let fail;
  const first = turns.run('a', () => new Promise((_, reject) => (fail = reject)));
  const second = turns.run('a', () => note('a'));
  await turns.run('b', () => note('b'));
  expect(ran).toEqual(['b']);
  fail(new Error('no'));
  await expect(first).rejects.toThrow('no');
  await Promise.all([second, turns.run('a', () => note('a again'))]);
  expect(ran).toEqual(['b', 'a', 'a again']);
});
