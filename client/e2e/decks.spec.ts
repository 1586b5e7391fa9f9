import { expect, type Page } from '@playwright/test';
import { TestPlayer } from '../../server/src/testing/test-player.ts';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame } from './steps.ts';

const BUILDER = '/games/mantimon/decks';

const savedDecks = (page: Page) => page.getByRole('group', { name: 'Your decks' }).locator('bdi');

async function loadList(page: Page, list: string): Promise<void> {
  await button(page, 'Text list').click();
  await page.getByLabel('Copy this list').fill(list);
  await button(page, 'Load the list').click();
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test("a browser from 1.0.0 keeps its player's draft and deck, and the next player gets neither", async ({
  visit,
  server,
}) => {
  const ada = await TestPlayer.signIn(server.url, 'Ada');
  const deck = { cards: { budmant: 4 }, energy: {} };
  await ada.post('/api/games/mantimon/rpc/saveDeck', { name: 'Saved', deck });
  await TestPlayer.signIn(server.url, 'Cy');
  const page = await visit('/');
  await page.evaluate(
    ([token, cards]) => {
      localStorage['arcadehub.account'] = JSON.stringify({
        token,
        username: 'Ada',
        hasPassword: true,
      });
      localStorage['arcadehub.loadouts'] =
        '{"mantimon":{"label":"Undertow","request":{"starter":"undertow"}}}';
      localStorage['arcadehub.friends.Ada'] = '["Cy"]';
      sessionStorage['mantimon.draft'] = JSON.stringify({
        id: '1',
        name: 'Draft',
        preset: 'quick',
        deck: cards,
      });
    },
    [ada.token, deck] as const,
  );
  await page.goto('/play');
  await page.waitForFunction(() => localStorage['arcadehub.account'].includes('"id"'));
  await expect(await openGame(page, 'Mantimon')).toContainText('You play with Undertow.');
  await expect
    .poll(async () => (await ada.call('GET', '/api/me/friends')).body)
    .toMatchObject({ outgoing: [{ username: 'Cy' }] });
  await link(page, 'Decks').click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Draft');
  await expect(page.getByText('4/20 cards')).toBeVisible();
  // Nothing says whose deck "1" the draft came from.
  await button(page, 'Save').click();
  await expect(savedDecks(page)).toHaveText(['Saved', 'Draft']);

  await page.goto('/');
  await button(page, 'Exit').click();
  await link(page, 'Play').click();
  await giveName(page, 'Bo');
  await expect(await openGame(page, 'Mantimon')).not.toContainText('You play with');
  await link(page, 'Decks').click();
  await expect(page.getByText('0/40 cards', { exact: true })).toBeVisible();
  await expect(page.getByLabel('Deck name')).toHaveValue('');
});

test('a list warns of unsaved edits, and can be saved beside the open deck', async ({ visit }) => {
  const page = await visit('/play');
  await giveName(page, 'Ada');
  await link(await openGame(page, 'Mantimon'), 'Decks').click();
  await loadList(page, 'Club night\n4 Budmant');
  await expect(page.getByRole('alert')).toContainText('Line 1: Club night');
  await page.getByLabel('Deck name').fill('First');
  await button(page, 'Save').click();
  await button(page, 'Saved').waitFor();

  await button(page, 'Add Thornmant').click();
  await loadList(page, '3 Mossback');
  await button(page, 'Keep editing').click();
  await expect(page.getByText('5/40 cards')).toBeVisible();
  await button(page, 'Load the list').click();
  await button(page, 'Discard the changes').click();
  await page.getByLabel('Deck name').fill('Second 👩\u200D🚀');
  await button(page, 'Save').click();
  await button(
    page.getByRole('dialog', { name: 'Replace the saved deck?' }),
    'Save as new',
  ).click();
  await button(page, 'Saved').waitFor();

  await page.goto(BUILDER);
  await expect(savedDecks(page)).toHaveText(['First', 'Second 👩\u200D🚀']);
  await button(page, 'First').click();
  await expect(page.getByText('The deck has 4 cards')).toBeVisible();
});
