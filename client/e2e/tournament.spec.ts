import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { TestPlayer } from '../../server/src/testing/test-player.ts';
import { test } from './fixtures.ts';
import { button, gameCard, giveName, link, skipCountdown } from './steps.ts';
import { inspect } from './tour/inspect.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a tournament is hosted, joined by link, and played to the podium', async ({
  visit,
  server,
}) => {
  const host = await visit('/play');
  await giveName(host, 'Hosea');
  await link(gameCard(host, 'Pong'), 'Tournament').click();
  await host.getByLabel('Tournament name').fill('<b>Class</b> Cup');
  expect(await inspect(host)).toEqual([]);
  await host.getByLabel('Points to win').fill('99');
  await button(host, 'Create the tournament').click();
  const address = await host.getByRole('textbox', { name: 'Tournament link' }).inputValue();
  const code = host.url().slice(-6);

  const ada = await visit(address);
  await giveName(ada, '=Ada');
  await expect(ada.getByText('You are in.')).toBeVisible();
  const [bo, cy] = [
    await TestPlayer.signIn(server.url, 'Bo'),
    await TestPlayer.signIn(server.url, 'Cy'),
  ];
  for (const player of [bo, cy]) await player.post(`/api/tournaments/${code}/join`);
  await expect(host.getByRole('heading', { name: '3 entrants' })).toBeVisible();
  expect(await inspect(host)).toEqual([]);
  await link(host, 'Projector').click();
  await expect(host.getByRole('heading', { level: 1 })).toHaveText('<b>Class</b> Cup');
  await expect(host.getByText(code)).toBeVisible();
  await server.pause();
  await button(host, 'Start').click();

  // Ada has the bye, and may watch meanwhile. From here on she clicks nothing.
  await expect(link(ada, 'Watch Bo against Cy')).toBeVisible();
  await bo.enter('/api/me/rejoin');
  const semiFinal = await cy.enter('/api/me/rejoin');
  await skipCountdown(host, server);
  semiFinal.send('resign');
  await ada.waitForURL(/\/room\//);
  const final = await bo.enter('/api/me/rejoin');
  await skipCountdown(ada, server);
  await server.resume();
  final.send('resign');
  await expect(ada.getByRole('dialog', { name: 'You win!' })).toBeVisible();

  for (const page of [host, ada]) {
    await expect(page.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText([
      '=Ada',
      'Bo',
      'Cy',
    ]);
    expect(await inspect(page)).toEqual([]);
  }
  const download = ada.waitForEvent('download');
  await button(ada, 'Download CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(`1,"'=Ada",1,0,0,1\r\n`);
});
