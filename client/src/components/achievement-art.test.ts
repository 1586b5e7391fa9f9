import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ACHIEVEMENTS } from '#shared/protocol/achievements';
import { ACHIEVEMENT_ART, ART_SIZE, pixelPath } from './achievement-art.ts';

const words = JSON.parse(
  readFileSync(new URL('../locales/en/achievements.json', import.meta.url), 'utf8'),
);

test.each(ACHIEVEMENTS)('%s has a square picture, a title and a goal', (id) => {
  const rows = ACHIEVEMENT_ART[id].rows.trim().split(/\s+/);
  expect(rows.map((row) => row.length)).toEqual(Array(ART_SIZE).fill(ART_SIZE));
  expect(words[id]).toEqual({ title: expect.any(String), goal: expect.any(String) });
});

test('a path holds the pixels of one ink', () => {
  expect(pixelPath('#o\n  .#', '#')).toBe('M0 0h1v1h-1zM1 1h1v1h-1z');
});
