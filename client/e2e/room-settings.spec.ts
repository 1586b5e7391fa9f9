import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, expectPhase, giveName } from './steps.ts';

const BENCH = 'Places on the bench: give a whole number from 0 to 8.';

const refusal = (page: Page) => page.getByRole('alert').filter({ hasText: 'Put this right first' });

async function type(page: Page, group: string, label: string, value: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  if (!(await field.isVisible())) await page.getByText(group, { exact: true }).click();
  await field.fill(value);
  await field.blur();
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('every form refuses a number out of range, even in a folded group', async ({ visit }) => {
  const page = await visit('/play/mantimon/tournament');
  await giveName(page, 'Ada');
  const expectRefused = async (submit: string): Promise<void> => {
    await type(page, 'Bench', 'Places on the bench', '9');
    await page.getByText('Bench', { exact: true }).click();
    await button(page, submit).click();
    await expect(refusal(page)).toContainText(BENCH);
  };
  await expectRefused('Create the tournament');
  await page.goto('/play/mantimon/room');
  await expectRefused('Create the room');
  await page.goto('/practice/mantimon/easy');
  await button(page, 'Pause').click();
  await button(page, 'Change setup').click();
  await expectRefused('Start');
});

test('a room starts only with the rules and the deck that it shows', async ({ visit }) => {
  const ada = await visit('/play/mantimon/room');
  await giveName(ada, 'Ada');
  await ada.getByLabel('Rules', { exact: true }).selectOption('quick');
  await ada.getByLabel('Bots', { exact: true }).selectOption('1');
  await button(ada, 'Create the room').click();
  await expectPhase(ada, 'waiting');

  await type(ada, 'Bench', 'Places on the bench', '9');
  await type(ada, 'Deck and hand', 'Opening hand', '12');
  for (const name of ['Start', 'Ready']) {
    await button(ada, name).click();
    await expect(refusal(ada)).toContainText(BENCH);
    await expect(refusal(ada)).toContainText('hand limit');
  }
  await type(ada, 'Bench', 'Places on the bench', '8');
  await type(ada, 'Deck and hand', 'Opening hand', '6');
  await expect(refusal(ada)).toBeHidden();

  // A deck for the default rules, chosen in another tab.
  const builder = await ada.context().newPage();
  await builder.goto('/games/mantimon/decks');
  await button(builder, 'Thicket').click();
  await button(builder, 'Use this deck').click();
  await builder.close();
  await expect(ada.getByText('The deck has 40 cards').first()).toBeVisible();
  await button(ada, 'Ready').click();
  await expect(refusal(ada)).toContainText('“Thicket” cannot be played here.');
  await expectPhase(ada, 'waiting');

  await button(ada, 'Use the default').click();
  await button(ada, 'Ready').click();
  await button(ada, 'Resign').click();
  await button(ada.getByRole('dialog', { name: /Resign/ }), 'Resign').click();
  await ada.waitForURL(/match=/);
  const id = new URL(ada.url()).searchParams.get('match') ?? '';
  const replay = await (await ada.request.get(`/api/matches/${id}/replay`)).json();
  expect(replay.config.settings).toMatchObject({ bench: { size: 8 }, deck: { openingHand: 6 } });
});
