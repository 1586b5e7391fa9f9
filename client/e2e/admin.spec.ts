import { expect, type Page } from '@playwright/test';
import { TestPlayer } from '../../server/src/testing/test-player.ts';
import { ADMIN_TOKEN } from './built-server.ts';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame } from './steps.ts';
import { axeFaults } from './tour/inspect.ts';
import { layoutFaults } from './tour/layout-faults.ts';
import { PHONE } from './tour/looks.ts';

async function expectSound(page: Page): Promise<void> {
  expect([...(await axeFaults(page)), ...(await page.evaluate(layoutFaults))]).toEqual([]);
}

test('an admin signs in, sees a room in the monitor, and bans its host', async ({
  visit,
  server,
}) => {
  const player = await visit('/play');
  await giveName(player, 'Ada');
  await link(await openGame(player, 'Pong'), 'New room').click();
  await button(player, 'Create the room').click();
  await button(player, 'Ready').waitFor();
  const code = new URL(player.url()).pathname.split('/').at(-1);

  const admin = await visit('about:blank');
  const trespasses: string[] = [];
  admin.context().on('console', (message) => {
    if (message.text().includes('Content Security Policy')) trespasses.push(message.text());
  });
  await admin.context().route(
    ({ origin }) => origin !== server.adminUrl,
    (route) => {
      trespasses.push(route.request().url());
      return route.abort();
    },
  );
  const open = async (section: string, seen: string) => {
    await link(admin, section).click();
    await admin.getByRole('main').getByText(seen).first().waitFor();
    await expectSound(admin);
  };

  await test.step('the sign-in, at the width of a phone', async () => {
    await admin.setViewportSize(PHONE);
    await admin.emulateMedia({ reducedMotion: 'reduce' });
    await admin.goto(`${server.adminUrl}/admin#jwt=not.valid.anymore`);
    await expect(admin.getByRole('alert')).toHaveText(/Sign in again/);
    expect(admin.url()).toBe(`${server.adminUrl}/admin`);
    await expectSound(admin);
    await admin.keyboard.insertText(ADMIN_TOKEN);
    await admin.keyboard.press('Enter');
    await open('Overview', 'All is well');
    await open('Rooms', code);
  });

  await test.step('a tournament is cancelled', async () => {
    const teacher = await TestPlayer.signIn(server.url, 'Hosea');
    const { id } = (await teacher.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body;
    await open('Tournaments', 'host: Hosea');
    await button(admin, 'Cancel').click();
    await button(admin, 'Cancel the tournament').click();
    await expect(admin.getByText('Cup is cancelled.')).toBeVisible();
    expect((await teacher.call('GET', `/api/tournaments/${id}`)).body.status).toBe('cancelled');
  });

  await test.step('the monitor', async () => {
    const opening = admin.context().waitForEvent('page');
    await link(admin, 'Monitor').click();
    const monitor = await opening;
    await expect(monitor.getByText(code).first()).toBeAttached();
    await monitor.close();
  });

  await test.step('an announcement comes over two sockets, and is shown once', async () => {
    await open('Announce', 'Everyone who is online');
    await admin.getByLabel('Announcement').fill('<b>Five</b> more minutes');
    await admin.keyboard.press('Enter');
    await admin.getByText('Announced:').waitFor();
    await expect(player.getByText('Announcement: <b>Five</b> more minutes')).toHaveCount(1);
  });

  await test.step('a ban, and its end', async () => {
    await open('Players', 'Ada');
    await button(admin.getByRole('group', { name: 'Ada' }), 'Ban').click();
    await expectSound(admin);
    await admin.keyboard.type('Be kind.\n');
    const why = /banned from this server for another \d+ min\. Be kind\./;
    await expect(player.getByRole('dialog').getByText(why)).toBeVisible();
    await player.goto('/play');
    await expect(player.getByText(why).first()).toBeVisible();

    await button(admin, 'Unban').click();
    await button(admin.getByRole('dialog'), 'Unban').click();
    await admin.getByText('Ada can play again.').waitFor();
    await button(player.locator('[popover]'), 'Try again').click();
    await expect(player.getByText(/The lobby is closed|Connecting/)).toHaveCount(0);
  });

  await test.step('the other sections', async () => {
    await open('Content', 'Choose a file');
    const file = { name: 'cards.json', mimeType: 'application/json', buffer: Buffer.from('[{}]') };
    await admin.locator('[type=file]').first().setInputFiles(file);
    await button(admin, 'Upload').click();
    await expect(admin.getByRole('alert')).toContainText('No card was loaded.');
    await open('Anti-cheat', 'No violations.');
    await open('Telemetry', 'No reports.');
    await open('Audit log', 'Be kind.');
  });

  await button(admin, 'Sign out').click();
  await admin.getByLabel('Admin token').waitFor();
  expect(await admin.context().cookies()).toEqual([]);
  expect(trespasses).toEqual([]);
});
