import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, expectPhase, expectSeatsDrawn, playBotInRoom, skipUntil } from './steps.ts';

test('a replay opens at a linked moment, is steered and saved, and opens again offline', async ({
  visit,
  server,
}) => {
  // Left alone, the snake soon meets a wall.
  const player = await visit();
  await playBotInRoom(player, 'snake', 'hard');
  await player.waitForURL(/match=/);
  const id = new URL(player.url()).searchParams.get('match');
  await skipUntil(server, player.locator('[data-view-checksum]'));
  const lastView = await player.locator('[data-view-checksum]').getAttribute('data-view-checksum');
  await player.close();

  const page = await visit(`/replay/${id}?t=0.25`);
  const position = page.getByRole('slider', { name: 'Position' });
  const screen = page.locator('[data-view-checksum]');
  await expectSeatsDrawn(page, [0, 1]);
  await expect(position).toHaveValue('5');

  await button(page, 'Step forward').click();
  await expect(position).toHaveValue('6');
  await page.keyboard.press(',');
  await expect(position).toHaveValue('5');
  await button(page, 'Next key moment').click();
  await expect(position).not.toHaveValue('5');
  await page.getByTitle('Hard bot survives').click();
  await expectPhase(page, 'finished');
  await position.fill('3');

  await button(page, 'Link').click();
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`/replay/${id}\\?t=0.15$`));
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('Link copied.');
  await button(page, 'Close').click();

  await page.getByLabel('Speed').selectOption('8×');
  await button(page, 'Play').click();
  await expectPhase(page, 'finished');
  const controls = page.getByRole('region', { name: 'Replay controls' });
  await expect(controls).toContainText(/Result.*\d\. Hard bot/);
  const [field, bar] = [page.getByLabel('Playfield'), controls];
  const { y, height } = await field.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await bar.boundingBox()).y);
  await expect(screen).toHaveAttribute('data-view-checksum', lastView);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save').click(),
  ]);
  const saved = await readFile(await download.path());
  const open = (buffer: Buffer): Promise<void> =>
    page
      .getByLabel('Replay file')
      .setInputFiles({ name: download.suggestedFilename(), mimeType: 'text/plain', buffer });
  await page.context().setOffline(true);
  await open(saved.subarray(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(page).toHaveURL('/replay');

  await open(saved);
  await expectPhase(page, 'finished');
  await expect(screen).toHaveAttribute('data-view-checksum', lastView);
});
