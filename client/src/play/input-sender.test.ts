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
  expect(sent.length).toBe(5 * LIMITS.inputsPerSecond + LIMITS.inputBurst / 2);
  jest.advanceTimersByTime(1000);
  expect(sent.at(-1)).toEqual({ input: 1000, seq: sent.length });
  expect(sent).toEqual(sent.toSorted((a, b) => a.input - b.input));
});

test('a waiting input can be dropped', () => {
  for (let input = 1; input <= 100; input++) sender.send(input);
  sender.dropWaiting();
  jest.runAllTimers();
  expect(sent.at(-1).input).toBe(LIMITS.inputBurst / 2);
});

test('throttled inputs all arrive, each stamped as it leaves', () => {
  const inputs = Array.from({ length: 30 }, (_, index) => index);
  const start = performance.now();
  for (const input of inputs) sender.send(input, () => (performance.now() - start) / 50);
  jest.runAllTimers();
  expect(sent.map(({ input }) => input)).toEqual(inputs);
  expect(sent.at(-1)).toEqual({ input: 29, seq: 30, tick: 10 });
});

test('numbers go on from those that the connection has carried', () => {
  sender.continueAfter(7);
  sender.send('up');
  sender.continueAfter(0);
  sender.send('left');
  expect(sent.map(({ seq }) => seq)).toEqual([8, 9]);
});

test('gathered inputs are stamped at once, and leave joined, one a tick', () => {
  const stamped = [];
  const stamp = (seq, input) => stamped.push([seq, input]) && 7;
  const join = (earlier, later) => (later === '!' ? undefined : earlier + later);
  for (const input of 'abc') sender.gather(input, stamp, join);
  expect(stamped).toEqual([
    [1, 'a'],
    [2, 'b'],
    [2, 'bc'],
  ]);
  expect(sent).toEqual([{ input: 'a', seq: 1, tick: 7 }]);
  jest.advanceTimersByTime(50);
  expect(sent.at(-1)).toEqual({ input: 'bc', seq: 2, tick: 7 });

  for (const input of 'd!') sender.gather(input, stamp, join);
  jest.advanceTimersByTime(100);
  expect(sent.map(({ input }) => input)).toEqual(['a', 'bc', 'd', '!']);
});
