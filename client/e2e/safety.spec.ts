import { expect, type Page } from '@playwright/test';
import { ADMIN_TOKEN } from './built-server.ts';
import { test } from './fixtures.ts';
import { button, giveName, link } from './steps.ts';

const ROB = 'xX Rude Rob Xx';
const PASSWORD = 'correct horse';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function say(page: Page, text: string): Promise<void> {
  await page.getByText('No public room is open').waitFor();
  await page.getByLabel('Message').fill(text);
  await page.getByLabel('Message').press('Enter');
}

test('abuse is blocked, reported and dealt with, and the block holds elsewhere', async ({
  visit,
  server,
}) => {
  const [ada, rob] = [await visit('/account'), await visit('/play')];
  await giveName(ada, 'Ada');
  await ada.getByLabel('New password').fill(PASSWORD);
  await button(ada, 'Set password').click();
  await ada.getByText('Your password is saved.').waitFor();
  await ada.goto('/play');
  await giveName(rob, ROB);
  await say(rob, 'nobody likes you, kys');
  await expect(ada.getByRole('log')).toContainText('nobody likes you, ***');

  await button(ada.getByRole('log'), ROB).click();
  await button(ada, 'Report').click();
  await ada.getByLabel('What happened?').fill('He keeps at it');
  await button(ada, 'Send the report').click();
  await button(ada, 'Block').click();
  await expect(ada.getByRole('log')).not.toContainText('nobody likes you');
  await button(ada, 'Close').click();

  await server.stop();
  await server.start();
  const admin = await visit(`${server.adminUrl}/admin`);
  await admin.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await admin.keyboard.press('Enter');
  await link(admin, 'Reports').click();
  await expect(admin.getByRole('main')).toContainText(/He keeps at it[^]*nobody likes you, kys/);
  await rob.reload();
  await rob.getByText('No public room is open').waitFor();
  await button(admin, 'Give a neutral name').click();
  await expect(admin.getByRole('main')).toContainText(`Formerly ${ROB}`);
  await expect(rob.getByText(/Your name was changed to Player \d+/)).toBeVisible();
  await button(admin, 'Mute for a day').click();
  await expect(admin.getByText('There are no reports.')).toBeVisible();
  await expect(rob.getByText(/You are muted for another/).first()).toBeVisible();
  await link(admin, 'Players').click();
  await admin.getByRole('searchbox').fill('rude');
  await button(admin, 'Unmute').click();
  await button(admin.getByRole('dialog'), 'Unmute').click();
  await admin.getByText('can write again').waitFor();

  const elsewhere = await visit('/play');
  await button(elsewhere, 'I have a password').click();
  await elsewhere.getByLabel('Your name').fill('Ada');
  await elsewhere.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await elsewhere.getByLabel('This is a shared computer').check();
  await button(elsewhere, 'Sign in').click();
  await elsewhere.getByText('1 blocked player').waitFor();
  await say(rob, 'me again');
  await expect(rob.getByRole('log')).toContainText('me again');
  await say(elsewhere, 'peace');
  await expect(elsewhere.getByRole('log')).toHaveText('Ada peace');

  // Nothing of the sign-in is on the disk, a second tab has it, and signing out ends it.
  expect(JSON.stringify(await elsewhere.context().storageState())).not.toContain('token');
  const tab = await elsewhere.context().newPage();
  await tab.goto('/play');
  const { token } = JSON.parse(await elsewhere.evaluate(() => sessionStorage['arcadehub.account']));
  await button(tab, 'Sign out').click();
  await elsewhere.getByLabel('Your name').waitFor();
  const answer = await tab.request.get('/api/me', {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(answer.status()).toBe(401);
});

test("a browser's old lists are sent up once", async ({ visit }) => {
  const [ada, bo, cy] = [await visit('/play'), await visit('/play'), await visit('/play')];
  for (const [page, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
    [ada, 'Ada'],
  ] as const) {
    await giveName(page, name);
    await page.getByText('No public room is open').waitFor();
  }
  await ada.evaluate(() => {
    const { id, ...account } = JSON.parse(localStorage['arcadehub.account']);
    localStorage['arcadehub.account'] = JSON.stringify(account);
    localStorage['arcadehub.friends.Ada'] = '["Gone", "Bo"]';
    localStorage['arcadehub.muted.Ada'] = '["Cy"]';
  });
  await ada.reload();
  await bo.getByText('1 request to you').waitFor();
  await ada.getByText('1 blocked player').waitFor();
  expect(await ada.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/friends|muted/);
});
