import type { Page } from '@playwright/test';
import { test } from '../fixtures.ts';
import { gather, type Cast } from './cast.ts';
import { DESKTOP, PHONE, setSize, setTheme, THEMES, UHD, type Size } from './looks.ts';
import { LEGS, type Pose } from './stops.ts';

/** Stops, and the legs that they are on. */
const PLAYFIELDS = { snake: 'watching', pong: 'match', blocks: 'blocks' };
const IN_README = { ...PLAYFIELDS, table: 'table', play: 'lobby', room: 'lobby' };
const README_QUALITY = 70;
const QUALITY = 90;
/** A picture this large takes seconds, so only the main screens get one. */
const IN_UHD = ['menu', 'play', 'room', 'leaderboard', 'projector-open', 'table'];

async function picture(page: Page, stop: string, size: Size, theme: string): Promise<void> {
  const path = `screenshots/${stop}-${size.width}-${theme}.jpg`;
  await page.evaluate(async () => {
    globalThis.painting = true;
    await new Promise(requestAnimationFrame);
  });
  await page.screenshot({ path, quality: QUALITY, fullPage: true, animations: 'disabled' });
  await page.evaluate(() => (globalThis.painting = false));
}

for (const [leg, walk] of Object.entries(LEGS)) {
  test(`screenshots of ${leg}`, async ({ visit, server }) => {
    const page = await visit();
    await walk(await gather(page, server), async (stop) => {
      for (const theme of THEMES.toReversed()) {
        await setTheme(page, theme);
        await picture(page, stop, DESKTOP, theme);
      }
      for (const size of IN_UHD.includes(stop) ? [PHONE, UHD] : [PHONE]) {
        await setSize(page, size);
        await picture(page, stop, size, 'normal');
      }
      await setSize(page, DESKTOP);
    });
  });
}

/** Walks a leg with these settings as far as one stop, and leaves the walk standing there. */
async function walkTo(cast: Cast, leg: string, wanted: string, settings: object): Promise<void> {
  const saved = JSON.stringify({ musicVolume: 0, ...settings });
  await cast.page.evaluate((value) => localStorage.setItem('arcadehub.settings', value), saved);
  const pose = await new Promise<Pose | undefined>((arrive, fail) => {
    LEGS[leg](cast, async (stop, itsPose) => {
      if (stop === wanted) await new Promise(() => arrive(itsPose));
    }).then(() => fail(new Error(`The leg "${leg}" has no stop "${wanted}".`)), fail);
  });
  await pose?.();
}

// A playfield takes its colours as the match begins, so changing the theme later passes it by.
for (const [stop, leg] of Object.entries(PLAYFIELDS)) {
  test(`the playfield of ${stop} in high contrast`, async ({ visit, server }) => {
    const page = await visit();
    await walkTo(await gather(page, server), leg, stop, { quality: 'low', highContrast: true });
    await picture(page, stop, DESKTOP, 'high');
  });
}

// With no GPU the finest graphics take seconds a picture, so only these few have them.
for (const [stop, leg] of Object.entries(IN_README)) {
  test(`the README's picture of ${stop}`, async ({ visit, server }) => {
    const page = await visit();
    await walkTo(await gather(page, server), leg, stop, { quality: 'high' });
    await page.evaluate(() => scrollTo(0, 0));
    const path = `docs/images/${stop}.jpg`;
    await page.screenshot({ path, quality: README_QUALITY, animations: 'disabled' });
  });
}
