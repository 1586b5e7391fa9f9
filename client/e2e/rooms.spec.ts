import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link } from './steps.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a host runs a persistent room, and everyone returns to it after a restart', async ({
  visit,
  server,
}) => {
  const ada = await visit('/play/snake/room');
  await giveName(ada, 'Ada');
  await ada.getByLabel('Board').selectOption('Pillars');
  await ada.getByLabel('Bots', { exact: true }).selectOption('1');
  await ada.getByLabel('Persistent').check();
  await button(ada, 'Create the room').click();
  await expect(ada.getByText('Unrated: a bot is playing')).toBeVisible();
  await button(ada, 'Copy link').click();
  await expect(ada.getByText('Link copied.')).toBeVisible();

  const bo = await visit(ada.url().toLowerCase());
  await giveName(bo, 'Bo');
  const players = ada.getByRole('list', { name: 'Players' });
  await link(bo, 'Watch instead').click();
  await expect(ada.getByText('1 spectator')).toBeVisible();
  await expect(players).not.toContainText('Bo ');
  await link(bo, 'Take a seat').click();
  await expect(ada.getByText('1 spectator')).toBeHidden();
  await button(bo, 'Ready').click();
  await expect(button(bo, 'Ready')).toHaveAttribute('aria-pressed', 'true');
  await ada.getByLabel('Speed').selectOption('Arcade');
  await expect(bo.getByLabel('Speed')).toHaveValue('arcade');
  await expect(bo.getByLabel('Speed')).toBeDisabled();
  await expect(button(bo, 'Ready')).toHaveAttribute('aria-pressed', 'false');

  await server.stop();
  await expect(bo.getByRole('alert')).toContainText('Connection lost.');
  await server.start();
  for (const page of [ada, bo]) await expect(page.getByText('Connection lost.')).toBeHidden();
  await expect(bo.getByLabel('Board')).toHaveValue('pillars');

  await button(ada, 'Remove Bo').click();
  await expect(bo.getByRole('dialog')).toContainText('The host removed you');
  const address = ada.url();
  await button(ada, 'Close the room').click();
  await button(ada.getByRole('dialog'), 'Close the room').click();
  await expect(ada).toHaveURL('/play');
  await ada.goto(address);
  await expect(ada.getByRole('alert')).toContainText('There is no room with that code.');
});
