import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { hashSeed, SecureRandom, SeededRandom, seedFrom } from './random.ts';

const WORDS = 2 ** 32;
const seeded = (label = 'test') => new SeededRandom(seedFrom(label));
const times = (count, make) => Array.from({ length: count }, make);

// RFC 8439, appendix A.1, test vectors 1 to 4: the first 16 bytes of each block.
test.each([
  ['00'.repeat(32), 0, '76b8e0ada0f13d90405d6ae55386bd28'],
  ['00'.repeat(32), 1, '9f07e7be5551387a98ba977c732d080d'],
  ['00'.repeat(31) + '01', 1, '3aeb5224ecf849929b9d828db1ced4dd'],
  ['00ff' + '00'.repeat(30), 2, '72d54dfbf12ec44b362692df94137f32'],
])('key %s gives ChaCha20 block %d', (key, block, expected) => {
  const random = new SeededRandom(key, block * 16);
  const bytes = Buffer.alloc(16);
  for (let word = 0; word < 4; word++) bytes.writeUInt32LE(random.next() * WORDS, word * 4);
  expect(bytes.toString('hex')).toBe(expected);
});

test('a stream resumes from any position, backwards too', () => {
  const random = seeded();
  const stream = times(40, () => random.next());
  for (const position of [39, 0, 16, 15, 17]) {
    random.position = position;
    expect(random.next()).toBe(stream[position]);
  }
});

test('int has no modulo bias', () => {
  // A plain remainder would give the lowest third of this range half of the time.
  const random = seeded();
  const low = times(6000, () => random.int(0.75 * WORDS)).filter((value) => value < WORDS / 4);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1.5);
});

test('shuffle gives every order about as often, and leaves its argument alone', () => {
  const random = seeded();
  const items = Object.freeze(['a', 'b', 'c']);
  const counts = new Map();
  for (const order of times(12_000, () => random.shuffle(items).join(''))) {
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('choice reaches every item, and refuses an empty list', () => {
  const random = seeded();
  expect(new Set(times(50, () => random.choice([0, 1, 2])))).toEqual(new Set([0, 1, 2]));
  expect(() => random.choice([])).toThrow('nothing to choose');
});

test.each([0, -1, 1.5, NaN, WORDS + 1])('%d is no bound', (bound) => {
  expect(() => seeded().int(bound)).toThrow('A bound is');
});

test.each(['', 'ab', 'A'.repeat(64), 'g'.repeat(64)])('"%s" is no seed', (seed) => {
  expect(() => new SeededRandom(seed)).toThrow('A seed is');
});

test('a secure stream has a fresh seed, from which it can be repeated', () => {
  const secure = new SecureRandom();
  expect(secure.seed).not.toBe(new SecureRandom().seed);
  expect(new SeededRandom(secure.seed).next()).toBe(secure.next());
});

test("a seed's hash is the SHA-256 of its bytes", () => {
  const seed = seedFrom(1);
  expect(hashSeed(seed)).toBe(createHash('sha256').update(seed, 'hex').digest('hex'));
});
