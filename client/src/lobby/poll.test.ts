import { afterEach, expect, jest, test } from '@jest/globals';
import { clientRefusal, Failure } from '../net/failure.ts';
import { poll, POLL_INTERVAL_MS } from './poll.ts';

afterEach(() => void jest.useRealTimers());

test('a poll outlives a failure, rests while hidden, and ends when stopped', async () => {
  jest.useFakeTimers();
  const page = { hidden: false };
  const heard: unknown[] = [];
  let asked = 0;
  const stop = poll({
    page,
    async ask() {
      if (++asked === 1) throw new Failure(clientRefusal('unreachable'));
      return asked;
    },
    onAnswer: (value) => heard.push(value),
    onRefusal: ({ code }) => heard.push(code),
  });
  await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
  page.hidden = true;
  await jest.advanceTimersByTimeAsync(5 * POLL_INTERVAL_MS);
  page.hidden = false;
  await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
  stop();
  await jest.advanceTimersByTimeAsync(5 * POLL_INTERVAL_MS);
  expect(heard).toEqual(['unreachable', 2, 3]);
  expect(asked).toBe(3);
});
