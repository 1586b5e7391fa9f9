import { expect } from '@playwright/test';
import { TestPlayer } from '#server/testing/test-player';
import { test } from './fixtures.ts';
import { button, expectPhase, giveName, openGame } from './steps.ts';
import { inspect } from './tour/inspect.ts';

test('a party takes a latecomer, tells 40 apart, and outlives a killed server', async ({
  visit,
  server,
}) => {
  const host = await TestPlayer.signIn(server.url, 'Hosea');
  const request = { game: 'snake', settings: { mode: 'party' }, bots: 38, timeLimit: 30 };
  const { code, socket } = await host.host(request);
  await server.pause();
  socket.send('start');
  await socket.phase('countdown');
  await server.skip(15_000);

  const ada = await visit(`/room/${code}`);
  await giveName(ada, 'Ada');
  await expect(ada.getByText(/You come in after/)).toBeVisible();
  await expect(ada.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(4);
  await server.skip(4000);
  await expect.poll(() => socket.state.game.snakes.length).toBe(40);

  await server.stop('SIGKILL');
  await server.start();
  await host.enter('/api/me/rejoin');
  await expectPhase(ada, 'countdown');
  await server.skip(33_000);
  await expect(ada.getByRole('dialog').getByRole('row')).toHaveCount(41);
  await expect(ada.getByRole('dialog').getByRole('row', { name: /Ada/ })).toBeInViewport();
});

test('teams are picked in the room, and a paddle follows the mouse', async ({ visit, server }) => {
  const page = await visit('/play');
  await giveName(page, 'Ada');
  await openGame(page, 'Pong');
  await page.getByRole('link', { name: 'New room' }).click();
  await page.getByLabel('Mode').selectOption('teams');
  await page.getByLabel('Bots', { exact: true }).selectOption('3');
  await button(page, 'Create the room').click();
  await button(page, 'Team 1').first().click();
  await expect(button(page, 'Team 2')).toHaveCount(3);
  await button(page, 'Balance by rating').click();
  await expect(button(page, 'Team 2')).toHaveCount(2);
  expect(await inspect(page)).toEqual([]);
  await button(page, 'Ready').click();
  await expectPhase(page, 'playing');

  const watcher = await (
    await TestPlayer.signIn(server.url, 'Bo')
  ).join(page.url().slice(-6), { as: 'spectator' });
  const { x, y, width, height } = await page.locator('.field').boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.15);
  // The court is 28,800 units high, and its far half is drawn a little smaller.
  await expect.poll(() => watcher.state.game.paddles[0].y).toBeLessThan(-9000);
  expect(watcher.state.game.paddles[0].target).toBeGreaterThan(-12_000);
});
