import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame } from './steps.ts';

const MARKUP = '<img src=x onerror="alert(1)"><b>hi</b>';

function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('two players meet in the lobby, become friends and gather in a room', async ({
  visit,
  server,
}) => {
  const ada = await visit('/play');
  const bo = await visit('/play');
  await giveName(ada, 'Ada');
  await giveName(bo, 'Bo');
  const log = bo.getByRole('log');
  for (const page of [ada, bo]) await page.getByText('No public room is open').waitFor();

  await test.step('markup stays text, and a line sent too soon is handed back', async () => {
    const message = ada.getByLabel('Message');
    await message.fill('x'.repeat(281));
    await message.press('Enter');
    await expect(ada.getByText('A chat message has 1 to 280 characters.')).toBeVisible();
    // Both in one task and with no time passing, however slow the machine is.
    await server.pause();
    await message.evaluate(
      (input: HTMLInputElement, texts) => {
        for (const text of texts) {
          input.value = text;
          input.dispatchEvent(new Event('input', { bubbles: true }));
          input.form?.requestSubmit();
        }
      },
      [MARKUP, 'too soon'],
    );
    await expect(message).toHaveValue('too soon');
    await server.resume();
    await expect(log).toHaveText(`Ada ${MARKUP}`);
    await button(bo, 'Emote').click();
    await button(bo, 'Good luck!').click();
    await expect(ada.getByRole('log')).toContainText('Bo Good luck!');
  });

  await test.step('a block lasts over a reload, and can be undone', async () => {
    await button(log, 'Ada').click();
    await button(bo, 'Block').click();
    await bo.getByText('1 blocked player').waitFor();
    await bo.reload();
    await expect(log).toHaveText('Bo Good luck!');
    await bo.getByText('1 blocked player').click();
    await button(bo, 'Unblock').click();
    await expect(bo.getByText('1 blocked player')).toBeHidden();
    await bo.reload();
    await expect(log).toContainText(MARKUP);
  });

  await test.step('friends are added by name or from the chat', async () => {
    await ada.getByLabel("Friend's name").fill(' bO ');
    await button(ada, 'Add').click();
    await bo.getByText('1 request to you').waitFor();
    await button(log, 'Ada').click();
    await button(bo.getByRole('dialog'), 'Accept').click();
    await expect(region(ada, 'Friends').getByRole('listitem')).toHaveText(/Bo\s+Online/);
  });

  await link(await openGame(ada, 'Snake'), 'New room').click();
  await button(ada, 'Create the room').click();
  await ada.waitForURL(/\/room\/\w{6}$/);
  const code = ada.url().slice(-6);

  await test.step('the room is listed live, and joined by a sloppy code', async () => {
    await expect(region(bo, 'Rooms').getByRole('listitem')).toContainText('Snake · 1/');
    await expect(region(bo, 'Friends')).toContainText('In a Snake room');
    await bo.getByLabel('Room code').fill('nope');
    await bo.keyboard.press('Enter');
    await expect(bo.getByText('There is no room with that code.')).toBeVisible();
    await bo.getByLabel('Room code').fill(` ${code.slice(0, 3)} - ${code.slice(3)}`.toLowerCase());
    await bo.keyboard.press('Enter');
    await bo.waitForURL(`/room/${code}`);
    await expect(bo.getByText('Ada').first()).toBeVisible();
  });

  await test.step('an invite reaches another screen, and joins in one click', async () => {
    await bo.goBack();
    await link(bo, 'Back').click();
    await bo.waitForURL('/');
    await button(ada, 'Invite').click();
    const invites = bo.getByRole('complementary', { name: 'Invites' });
    await expect(invites).toContainText('Ada invites you to play Snake.');
    await button(invites, 'Join').click();
    await bo.waitForURL(`/room/${code}`);
    await expect(invites).toBeEmpty();
    await expect(button(ada, 'Ready')).toBeVisible();
    await expect(ada.getByRole('button', { name: /^Invited?$/ })).toBeHidden();
  });
});
