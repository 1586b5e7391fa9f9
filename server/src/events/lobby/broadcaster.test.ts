import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { until } from '#server/testing/until';
import { Broadcaster } from './broadcaster.ts';

function listener() {
  const heard = [];
  // A small number is its own last byte.
  return { heard, enqueueRaw: (message) => heard.push(message.at(-1)) };
}

test('a crowd hears every message once and in order, a slice at each turn of the event loop', async () => {
  const broadcaster = new Broadcaster();
  const crowd = Array.from({ length: 500 }, listener);
  for (const one of crowd) broadcaster.add(one);
  const reached = () => crowd.filter(({ heard }) => heard.length > 0).length;

  broadcaster.broadcast('chat', 1);
  broadcaster.broadcast('chat', 2);
  const slice = reached();
  expect(slice).toBeLessThan(100);
  await setImmediate();
  expect(reached()).toBe(2 * slice);

  const [joiner, leaver] = [listener(), crowd.pop()];
  broadcaster.add(joiner);
  broadcaster.remove(leaver);
  broadcaster.broadcast('chat', 3);
  await until(() => joiner.heard.length > 0, 'the last listener');
  expect(new Set(crowd.map(({ heard }) => heard.join()))).toEqual(new Set(['1,2,3']));
  expect([joiner.heard, leaver.heard]).toEqual([[3], []]);
});
