import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { LIMITS } from '#shared/protocol/limits';
import { InputSender } from './input-sender.ts';

let sent, sender;
beforeEach(() => {
  jest.useFakeTimers();
  sent = [];
  sender = new InputSender((action) => sent.push(action));
});
afterEach(() => jest.useRealTimers());

test('quick inputs go at once, numbered', () => {
  sender.send('up');
  sender.send('left');
  expect(sent).toEqual([
    { input: 'up', seq: 1 },
    { input: 'left', seq: 2 },
  ]);
});

test('a flood keeps to the limit, in order, and its last input arrives', () => {
  for (let input = 1; input <= 1000; input++) {
    sender.send(input);
    jest.advanceTimersByTime(5);
  }
  jest.runAllTimers();
  expect(sent.length).toBe(5 * LIMITS.inputsPerSecond + LIMITS.inputBurst / 2);
  expect(sent.at(-1)).toEqual({ input: 1000, seq: sent.length });
  expect(sent).toEqual(sent.toSorted((a, b) => a.input - b.input));
});

test('a waiting input can be dropped', () => {
  for (let input = 1; input <= 100; input++) sender.send(input);
  sender.dropWaiting();
  jest.runAllTimers();
  expect(sent.at(-1).input).toBe(LIMITS.inputBurst / 2);
});
