import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link } from './steps.ts';

test('the main menu is laid out for 1280 × 720, in under 100 kB of script', async ({ visit }) => {
  const page = await visit();
  await link(page, 'Play').waitFor();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const size = { x: 540, width: 200, height: 56 };
  expect(await link(page, 'Play').boundingBox()).toEqual({ ...size, y: 240 });
  expect(await link(page, 'Leaderboard').boundingBox()).toEqual({ ...size, y: 320 });
  const title = page.getByRole('heading', { name: 'ArcadeHub' });
  await expect(title).toHaveCSS('font-size', '40px');
  const box = await title.boundingBox();
  expect(box && [box.x + box.width / 2, box.y + box.height / 2]).toEqual([640, 120]);

  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const script of fetched.filter((name) => name.endsWith('.js'))) {
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
});

test('a name is given by keyboard, kept over a reload, and lost only after a warning', async ({
  visit,
}) => {
  const page = await visit();
  await link(page, 'Play').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('A\n');
  await expect(page.getByRole('alert')).toHaveText('A name has 2 to 32 characters.');
  await page.keyboard.type('da\n');
  await expect(page.getByRole('heading', { name: 'Choose a game' })).toBeFocused();

  await page.reload();
  await page.goBack();
  await button(page, 'Exit').click();
  await expect(page.getByRole('dialog')).toContainText('the name Ada and its ratings are lost');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Playing as Ada')).toBeVisible();
  await button(page, 'Exit').click();
  await button(page.getByRole('dialog'), 'Sign out').click();
  await link(page, 'Play').click();
  await giveName(page, 'ADA');
  await expect(page.getByRole('alert')).toContainText('is taken');
});

test('an address with nothing behind it says so, and fits a phone', async ({ visit }) => {
  const page = await visit('/play');
  await page.setViewportSize({ width: 360, height: 640 });
  await giveName(page, 'W'.repeat(32));
  await page.waitForURL('/play');
  for (const [address, text] of Object.entries({
    '/play': 'Choose a game',
    '/leaderboard': 'Nobody is ranked yet.',
    '/leaderboard/chess': 'There is no game called chess.',
    '/play/chess/quick': 'There is no game called chess.',
    '/room/ABC234': 'There is no room with that code.',
    '/nowhere': 'There is nothing at this address.',
  })) {
    await page.goto(address);
    await expect(page.getByText(text)).toBeVisible();
    await expect
      .poll(() =>
        page
          .locator('main')
          .evaluate((main) => main.getBoundingClientRect().left + main.scrollWidth),
      )
      .toBe(360);
  }
});
