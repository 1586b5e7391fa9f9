import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { layoutFaults } from './layout-faults.ts';
import { DESKTOP, PHONE, setSize, setTheme } from './looks.ts';
import { smallParts } from './small-parts.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A theme changes only colours, so only these can differ in the second one. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const MAX_FONT_SIZE = 36;
const SIZES = [
  { ...DESKTOP, font: MAX_FONT_SIZE },
  { ...PHONE, font: MAX_FONT_SIZE },
  PHONE,
  DESKTOP,
];

/** Sending axe to the page costs more than running it, so each document gets it once. */
async function axeIn(page: Page): Promise<AxeBuilder> {
  const loaded = await page.evaluate(() => 'axe' in globalThis);
  // With no frames to look into, the legacy mode finds the same without opening a second page.
  return new AxeBuilder({ page, ...(loaded && { axeSource: ';' }) })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode();
}

async function violations(axe: AxeBuilder): Promise<string[]> {
  const results = await axe.analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** What axe finds in the screen as it is. */
export async function axeFaults(page: Page): Promise<string[]> {
  return violations((await axeIn(page)).withTags(WCAG_22_AA));
}

/** Runs in the page. What a screen reader needs to find its way. */
function bearingFaults(): string[] {
  const faults = ['main', 'h1']
    .filter((tag) => document.querySelectorAll(tag).length !== 1)
    .map((tag) => `there is not exactly one ${tag}`);
  return document.activeElement === document.body ? [...faults, 'nothing has the focus'] : faults;
}

/** All that is wrong with the screen, in each theme and size. It is left as it was found. */
export async function inspect(page: Page): Promise<string[]> {
  const faults = await page.evaluate(bearingFaults);
  await setTheme(page, 'high');
  for (const fault of await violations((await axeIn(page)).withRules(COLOUR_RULES))) {
    faults.push(`in high contrast, ${fault}`);
  }
  await setTheme(page, 'normal');
  faults.push(...(await axeFaults(page)));
  const phone = await page.context().newCDPSession(page);
  await phone.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await setSize(page, PHONE);
  for (const fault of [
    ...(await page.evaluate(smallParts)),
    ...(await page.evaluate(layoutFaults)),
  ])
    faults.push(`by touch, ${fault}`);
  await phone.send('Emulation.setTouchEmulationEnabled', { enabled: false });
  await phone.detach();
  for (const size of SIZES) {
    await setSize(page, size);
    for (const fault of await page.evaluate(layoutFaults)) {
      faults.push(`at ${size.width} px and font size ${size.font}, ${fault}`);
    }
  }
  return faults;
}
