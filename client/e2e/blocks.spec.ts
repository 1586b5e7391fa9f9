import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { expectPhase } from './steps.ts';

test('keys move, hold and drop a piece, and a held one repeats', async ({ visit }) => {
  const page = await visit();
  await page.goto('/settings');
  await page.getByLabel('Auto-repeat rate').fill('120');
  await page.goto('/practice/blocks/easy');
  await page.evaluate(() => {
    globalThis.watchFrame = (frame) => (globalThis.ownWell = frame.current.wells[0]);
  });
  await expectPhase(page, 'playing');
  const well = () => page.evaluate(() => globalThis.ownWell);
  await expect.poll(well).toMatchObject({ piece: 0, held: '' });
  const { kind, x, next } = await well();

  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await well()).x).toBeGreaterThan(x);
  await page.keyboard.press('KeyC');
  await expect.poll(well).toMatchObject({ held: kind, kind: next[0] });
  await page.keyboard.down('ArrowLeft');
  await expect.poll(well).toMatchObject({ x: 0 });
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Space');
  await expect.poll(well).toMatchObject({ piece: 1, kind: next[1] });
  expect((await well()).rows.map((row) => row[0])).toContain(next[0]);
});
