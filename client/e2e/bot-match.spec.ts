import { expect } from '@playwright/test';
import { hashSeed } from '#shared/kit/random';
import { test } from './fixtures.ts';
import {
  button,
  expectPhase,
  expectSeatsDrawn,
  playBotInRoom,
  skipCountdown,
  skipUntil,
} from './steps.ts';

test('a Pong match against a bot survives a reload, ends unrated and has a rematch', async ({
  visit,
  server,
}) => {
  await server.pause();
  const page = await visit();
  await playBotInRoom(page, 'pong', 'hard');
  await expectSeatsDrawn(page, [0, 1]);
  const [shownHash] = /[\da-f]{16}/.exec(await page.getByText('Seed hash').innerText());
  await skipCountdown(page, server);

  const address = page.url();
  expect(address).toMatch(/\/room\/\w{6}$/);
  await page.reload();
  // The match has waited.
  await skipCountdown(page, server);
  expect(page.url()).toBe(address);

  // A paddle parked in a corner lets a point by.
  await page.getByLabel('Playfield').waitFor();
  await page.keyboard.down('ArrowUp');
  const bot = page.getByRole('listitem').filter({ hasText: 'Hard bot' });
  await skipUntil(server, bot.filter({ hasText: /[1-9]/ }));
  await page.keyboard.up('ArrowUp');
  // Back asks before it gives the match up.
  await page.evaluate(() => history.back());
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();

  const result = page.getByRole('dialog', { name: 'You lose' });
  await expect(result).toContainText('Pong · unrated match');
  await page.waitForURL(/match=/);
  const id = new URL(page.url()).searchParams.get('match');
  const { seed } = await (await page.request.get(`/api/matches/${id}/replay`)).json();
  expect(hashSeed(seed).slice(0, shownHash.length)).toBe(shownHash);
  await button(result, 'Rematch').click();
  await expectPhase(page, 'countdown');
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText('Hard bot');
  expect(page.url()).toBe(address);
});
