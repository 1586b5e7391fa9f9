import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame } from './steps.ts';
import { inspect } from './tour/inspect.ts';

test('a bot is made on the account page, runs from the download, and is entered from the screens', async ({
  visit,
}) => {
  const page = await visit('/play');
  await giveName(page, 'Ada');
  await openGame(page, 'Snake');
  await page.goto('/account');
  await page.getByLabel('Name of a new bot').fill('Robo');
  await button(page, 'Make the bot').click();
  const token = (await page.getByLabel('Run this beside').inputValue()).split(' ').at(-1);
  const saving = page.waitForEvent('download');
  await button(page, 'Download bot.py').click();
  const program = spawn('python3', [await (await saving).path(), token]);
  try {
    await expect(page.getByRole('region', { name: 'Robo' })).toContainText('moves came late');
    expect(await inspect(page)).toEqual([]);
    await page.goto('/games/snake');
    await link(page, 'Tournament').click();
    await page.getByLabel('Bots only').check();
    await button(page, 'Create the tournament').click();
    await button(page, 'Enter Robo').click();
    await expect(page.getByRole('listitem').getByText('Robo (bot of Ada)')).toBeVisible();
    await expect(button(page, 'Enter')).toBeHidden();
  } finally {
    program.kill();
  }
});
