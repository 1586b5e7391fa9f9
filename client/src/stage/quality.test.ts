import { expect, test } from '@jest/globals';
import { QualityGovernor } from './quality-governor.ts';
import { pixelRatio } from './quality.ts';

function memory() {
  const items = new Map();
  return () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
}

function levelAfter(governor, frames, frameMs) {
  for (let frame = 0; frame < frames; frame++) governor.record(frameMs);
  return governor.level;
}

test('auto drops a level for each slow second, and starts there next time', () => {
  const storage = memory();
  const governor = new QualityGovernor('auto', storage);
  expect(levelAfter(governor, 19, 50)).toBe('high');
  expect(levelAfter(governor, 1, 50)).toBe('medium');
  expect(new QualityGovernor('auto', storage).level).toBe('medium');
  expect(levelAfter(governor, 100, 50)).toBe('low');
});

test('a hitch or a spell in a hidden tab drops nothing', () => {
  const governor = new QualityGovernor('auto', memory());
  levelAfter(governor, 2, 30_000);
  expect(levelAfter(governor, 600, 16.7)).toBe('high');
});

test('a chosen level holds, and gives auto a fresh start', () => {
  const storage = memory();
  levelAfter(new QualityGovernor('auto', storage), 100, 50);
  expect(levelAfter(new QualityGovernor('medium', storage), 100, 50)).toBe('medium');
  expect(new QualityGovernor('auto', storage).level).toBe('high');
});

test('auto works where storage is forbidden', () => {
  const governor = new QualityGovernor('auto', () => {
    throw new Error('Access is denied.');
  });
  expect(levelAfter(governor, 100, 50)).toBe('low');
});

test.each([
  ['low', 1280, 720, 2, 1],
  ['low', 3840, 2160, 1, 1 / 3],
  ['medium', 1280, 720, 2, 1.5],
  ['high', 360, 640, 3, 2],
  ['high', 3840, 2160, 1, 1],
])('%s at %i × %i and device ratio %d draws at %d', (quality, width, height, device, ratio) => {
  expect(pixelRatio(quality, { width, height }, device)).toBeCloseTo(ratio);
});
