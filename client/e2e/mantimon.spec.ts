import { expect, type Locator, type Page } from '@playwright/test';
import type { BuiltServer } from './built-server.ts';
import { openChoice, playToTheEnd } from './card-table.ts';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame } from './steps.ts';

/** The shuffles are the same on every run, but a change to the cards may lose the first match. */
const MAX_TRIES = 6;
const LIST = [
  '4x budmant',
  'Thornmant x4',
  '',
  '4 VERDAMANTIS',
  '4 Mossback',
  '4 Grovelode',
  '4 Elderhorn',
  '4 Field Researcher',
  '4 Growth Chart',
  '4 Berry Tonic',
  '3 Whetstone',
].join('\r\n');

function stage(page: Page, title: string): Locator {
  return page.getByRole('article', { name: title });
}

async function buildDeck(page: Page): Promise<void> {
  const sheet = page.getByRole('region', { name: 'This deck' });
  await button(sheet, 'Text list').click();
  await page.getByLabel('Copy this list').fill(LIST.replace('Mossback', 'Mosbak'));
  await button(page, 'Load the list').click();
  await expect(page.getByRole('alert')).toHaveText(/Line 5: .*Mosbak.*Did you mean Mossback/);
  await page.getByLabel('Copy this list').fill(LIST);
  await button(page, 'Load the list').click();
  await expect(sheet.getByRole('status')).toContainText(/39.*40/);
  await expect(button(sheet, 'Use this deck')).toBeDisabled();

  await page.getByLabel('Search names and text').fill('puffl');
  await button(page, 'Add Pufflet').click();
  await button(sheet, 'Fill with Leaf Energy').click();
  await expect(sheet.getByRole('status')).toHaveText('Legal under these rules.');
  await sheet.getByLabel('Deck name').fill('Green <b>& keen');
  await button(sheet, 'Save').click();
  await button(sheet, 'Saved').waitFor();
  await button(sheet, 'Use this deck').click();
}

async function winLesson(page: Page, server: BuiltServer): Promise<void> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    await button(page, 'Learn to play').click();
    await playToTheEnd(page, server);
    const result = page.getByRole('dialog', { name: /You win!|You lose|A draw/ });
    const won = (await result.innerText()).includes('You win!');
    await page.reload();
    await button(result, 'Campaign').click();
    if (won) return;
    test.info().setTimeout(test.info().timeout + 60_000);
  }
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a built deck and a won campaign match are still there after a restart', async ({
  visit,
  server,
}) => {
  const page = await visit('/games/mantimon/campaign');
  await page.getByRole('button', { name: /name/ }).click();
  await giveName(page, 'Ada');
  await expect(page.getByText('0 of 10 matches won')).toBeVisible();
  await page.goto('/play');
  await link(await openGame(page, 'Mantimon'), 'Decks').click();
  await buildDeck(page);

  await link(page, 'Go to the campaign').click();
  await expect(page.getByText('0 of 10 matches won')).toBeVisible();
  await expect(stage(page, 'The Hedge Keeper')).toContainText('Locked');
  await winLesson(page, server);
  await expect(page.getByText('1 of 10 matches won')).toBeVisible();

  await server.stop();
  await server.start();
  await page.reload();
  await expect(stage(page, 'The first lesson')).toContainText('Beaten');
  await expect(stage(page, 'The Ferry Pilot')).toContainText('Locked');
  await expect(page.getByLabel('Your deck', { exact: true })).toHaveValue(/^saved:/);
  await expect(page.getByRole('option', { selected: true })).toHaveText('Green <b>& keen');

  await button(stage(page, 'The Hedge Keeper'), 'Challenge').click();
  await expect(openChoice(page)).toBeVisible();
});
