import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Heartbeat } from './heartbeat.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a socket lives while it answers, and is dropped 20 s after a ping that it does not', () => {
  let answering = true;
  const onSilence = jest.fn();
  const heartbeat = new Heartbeat((answered) => answering && answered(30), onSilence);
  jest.advanceTimersByTime(61_999);
  answering = false;
  jest.advanceTimersByTime(20_000);
  expect([heartbeat.roundTripMs, onSilence.mock.calls.length]).toEqual([30, 0]);
  jest.advanceTimersByTime(1);
  expect(onSilence).toHaveBeenCalledTimes(1);
  heartbeat.stop();
  expect(jest.getTimerCount()).toBe(0);
});

test('it pings four times a second during play, and never once stopped', () => {
  const ping = jest.fn((answered) => answered(30));
  const heartbeat = new Heartbeat(ping, () => {});
  heartbeat.pace(true);
  jest.advanceTimersByTime(1000);
  expect(ping).toHaveBeenCalledTimes(1 + 4);
  heartbeat.stop();
  heartbeat.pace(false);
  expect(jest.getTimerCount()).toBe(0);
});
