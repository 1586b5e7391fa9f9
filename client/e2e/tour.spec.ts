import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { gather } from './tour/cast.ts';
import { inspect } from './tour/inspect.ts';
import { LEGS } from './tour/stops.ts';

// Contrast and position are judged at rest.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [leg, walk] of Object.entries(LEGS)) {
  test(`${leg}: every stop is accessible, and fits a phone and the largest font`, async ({
    visit,
    server,
  }) => {
    const page = await visit();
    await walk(await gather(page, server), async (stop) => {
      // An inspection takes seconds, in which a match could end or an entrant forfeit.
      await server.pause();
      expect.soft(await inspect(page), stop).toEqual([]);
      await server.resume();
    });
  });
}

test('the inspection finds each kind of fault', async ({ page }) => {
  await page.setContent(`
    <style>[data-contrast=high] .dim { color: #eee }</style>
    <p class="dim">Dim</p>
    <button></button>
    <p style="width: 500px">Wide</p>
    <p style="width: 10px; overflow: hidden">Narrow</p>
    <p style="height: 20px; overflow: hidden; font-size: calc(16px * var(--font-scale))">Tall</p>
    <p style="position: absolute; top: -40px">Gone</p>
    <p style="position: absolute; top: 300px">One</p>
    <p style="position: absolute; top: 302px">Two</p>
    <div role="dialog" style="position: absolute; top: 400px">
      <p style="height: 2px; margin: 0">Three</p>
      <p style="margin: 0">Four</p>
    </div>`);
  expect(await inspect(page)).toEqual(
    expect.arrayContaining([
      'there is not exactly one main',
      'nothing has the focus',
      'in high contrast, color-contrast: <p class="dim">Dim</p>',
      'button-name: <button></button>',
      'at 360 px and font size 16, the page scrolls sideways',
      'at 1280 px and font size 16, "Narrow" is clipped at the side',
      'at 1280 px and font size 36, "Tall" is clipped above or below',
      'at 1280 px and font size 16, "Gone" is off the screen',
      'at 1280 px and font size 16, "One" overlaps "Two"',
      'at 1280 px and font size 16, "Three" overlaps "Four"',
    ]),
  );
});
