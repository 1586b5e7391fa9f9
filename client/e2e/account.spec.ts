import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { TestPlayer } from '../../server/src/testing/test-player.ts';
import type { BuiltServer } from './built-server.ts';
import { test } from './fixtures.ts';
import { button, COUNTDOWN_MS, giveName, link } from './steps.ts';

const BIO = '<img src=x onerror=alert(1)> <b>Hi</b>';
const PASSWORD = 'nine green snakes';

async function playQuickMatch(
  server: BuiltServer,
  winner: TestPlayer,
  loser: TestPlayer,
): Promise<void> {
  await server.pause();
  const [won, lost] = await Promise.all(
    [winner, loser].map(async (player) =>
      player.takeSeat(await player.enter('/api/queue', { game: 'pong' })),
    ),
  );
  await lost.phase('countdown');
  await server.skip(COUNTDOWN_MS);
  await server.resume();
  await lost.phase('playing');
  lost.send('resign');
  await won.next('result');
  await Promise.all([won.leave(), lost.leave()]);
}

async function signIn(page: Page, password: string): Promise<void> {
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign in').click();
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('an account gets a bio and a password, moves to another browser, and is deleted', async ({
  visit,
  server,
}) => {
  const home = await visit('/account');
  await giveName(home, 'Ada');
  await home.getByLabel('A few words').fill(BIO);
  await button(home, 'Save bio').click();
  await expect(home.getByText('Your bio is saved.')).toBeVisible();

  const token = await home.evaluate(() => JSON.parse(localStorage['arcadehub.account']).token);
  const bo = await TestPlayer.signIn(server.url, '<i>Bo</i>');
  await playQuickMatch(server, new TestPlayer(server.url, 'Ada', token), bo);

  const tab = await home.context().newPage();
  await tab.goto('/');
  await button(tab, 'Exit').click();
  await button(tab, 'Set a password').click();
  await tab.getByLabel('New password').fill('short');
  await button(tab, 'Set password').click();
  await expect(tab.getByText('A password has at least 8 characters.')).toBeVisible();
  await tab.getByLabel('New password').fill(PASSWORD);
  await button(tab, 'Set password').click();
  await expect(tab.getByText('Your password is saved.')).toBeVisible();
  // The first tab took up the new token, and then follows the sign-out, which needs no warning.
  await expect(home.getByLabel('Current password')).toBeVisible();
  await tab.goto('/');
  await button(tab, 'Exit').click();
  await expect(home.getByLabel('Your name')).toBeVisible();
  await home.context().close();

  const away = await visit('/account');
  await away.setViewportSize({ width: 360, height: 640 });
  await giveName(away, 'ada');
  await button(away, 'It’s mine: sign in').click();
  await signIn(away, 'not the password');
  await expect(away.getByRole('alert')).toHaveText('That name and password do not match.');
  await signIn(away, PASSWORD);
  await away.waitForURL('/account');
  await link(away, 'Back').click();

  await expect(away.getByText(BIO)).toBeVisible();
  await expect(away.getByRole('img', { name: 'From 1000 to 1016 in one' })).toBeVisible();
  const match = away.getByRole('region', { name: 'Matches' }).getByRole('listitem');
  await expect(match).toHaveText(/Win\s*Pong\s*against\s*<i>Bo<\/i>.*\+16 Elo/s);
  await expect(match.getByRole('link', { name: 'Replay' })).toHaveAttribute('href', /^\/replay\/./);
  await expect(away.getByRole('listitem').filter({ hasText: 'First win' })).toContainText('Earned');
  expect(await away.locator('main').evaluate((main) => main.scrollWidth)).toBe(360);

  await link(away, bo.username).click();
  await expect(match).toHaveText(/Loss.*Ada.*-16 Elo/s);
  await button(away, 'Add friend').click();
  await button(away, 'Withdraw request').waitFor();
  await button(away, 'Block').click();
  await button(away, 'Unblock').waitFor();
  await away.goBack();

  await link(away, 'Edit account').click();
  const download = away.waitForEvent('download');
  await button(away, 'Export data').click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8'))).toMatchObject({
    player: { username: 'Ada', bio: BIO },
    matches: [{ game: 'pong' }],
  });

  await button(away, 'Delete account').click();
  await expect(button(away, 'Delete for good')).toBeDisabled();
  await away.getByLabel('Type Ada to confirm').fill('Ada');
  await away.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await button(away, 'Delete for good').click();
  await expect(away.getByText('A name is all you need to play.')).toBeVisible();
  expect(await away.evaluate(() => Object.values(localStorage).join())).not.toMatch(/Ada|Bo/);
  await away.goto('/players/Ada');
  await expect(away.getByText('There is no player with that name.')).toBeVisible();
  await away.goto('/leaderboard');
  await link(away, bo.username).click();
  await expect(match).toContainText('a deleted player');
});
