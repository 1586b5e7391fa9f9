import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checksum } from './checksum.ts';

test('neither the order of keys nor an undefined field matters', () => {
  expect(checksum({ a: 1, b: { c: 2, d: undefined } })).toBe(checksum({ b: { c: 2 }, a: 1 }));
});

test('values that read alike are told apart', () => {
  const values = [[1, 23], [12, 3], [[1], 23], [[1, 23]], ['1', 23], [], {}, null, 'null', 0, ''];
  expect(new Set(values.map(checksum)).size).toBe(values.length);
});

test('a trip through JSON keeps it', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(checksum(JSON.parse(JSON.stringify(value)))).toBe(checksum(value));
    }),
    { seed: 1 },
  );
});

test('undefined counts as the null that JSON makes of it in a list', () => {
  expect(checksum([1, undefined])).toBe(checksum([1, null]));
});
