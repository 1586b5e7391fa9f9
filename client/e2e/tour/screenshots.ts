import { test } from '../fixtures.ts';
import { gather } from './cast.ts';
import { DESKTOP, PHONE, setSize, setTheme, THEMES } from './looks.ts';
import { LEGS } from './stops.ts';

const IN_README = ['play', 'room', 'snake', 'pong'];
const README_QUALITY = 80;

for (const [leg, walk] of Object.entries(LEGS)) {
  test(`screenshots of ${leg}`, async ({ visit, server }) => {
    const page = await visit();
    await page.evaluate(() => localStorage.setItem('arcadehub.settings', '{"quality":"high"}'));
    await walk(await gather(page, server.url), async (stop) => {
      if (IN_README.includes(stop)) {
        await page.evaluate(() => scrollTo(0, 0));
        const path = `docs/images/${stop}.jpg`;
        await page.screenshot({ path, quality: README_QUALITY, animations: 'disabled' });
      }
      for (const size of [PHONE, DESKTOP]) {
        await setSize(page, size);
        for (const theme of THEMES.toReversed()) {
          await setTheme(page, theme);
          const path = `screenshots/${stop}-${size.width}-${theme}.png`;
          await page.screenshot({ path, fullPage: true, animations: 'disabled' });
        }
      }
    });
  });
}
