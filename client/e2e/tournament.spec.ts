import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { TestPlayer } from '../../server/src/testing/test-player.ts';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame, skipCountdown } from './steps.ts';
import { inspect } from './tour/inspect.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a tournament is hosted, joined by link, and played to the podium', async ({
  visit,
  server,
}) => {
  const host = await visit('/play');
  await giveName(host, 'Hosea');
  await link(await openGame(host, 'Pong'), 'Tournament').click();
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
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    `1,"'=Ada",1,0,0,1,2,0,0\r\n`,
  );

  await test.step('a correction asks before it changes the podium', async () => {
    const podium = host.getByRole('list', { name: 'Podium' }).locator('bdi');
    await link(host, 'Back').click();
    for (const [answer, champion] of [
      ['Cancel', '=Ada'],
      ['Correct it', 'Bo'],
    ]) {
      await host.getByRole('button', { name: /Ada.*Bo/s }).click();
      await host.getByRole('dialog').getByRole('button', { name: /Bo/ }).click();
      await button(host.getByRole('dialog', { name: 'It has finished' }), answer).click();
      await expect(podium.first()).toHaveText(champion);
    }
  });
});

test('an arena takes a latecomer from match to match, and its projector fits the screen', async ({
  visit,
  server,
}) => {
  const host = await visit('/play');
  await giveName(host, 'Hosea');
  await link(await openGame(host, 'Pong'), 'Tournament').click();
  await host.getByLabel('Entrants expected').fill('28');
  await host.getByLabel('Format').focus();
  await expect(
    host.getByText(/With 28 entrants it takes up to \d+ minutes.*choose Arena/s),
  ).toBeVisible();
  await host.getByLabel('Format').selectOption('arena');
  await expect(host.getByLabel('Time limit')).toHaveValue('150');
  await host.getByLabel('Points to win').fill('99');
  await button(host, 'Create the tournament').click();
  const address = await host.getByRole('textbox', { name: 'Tournament link' }).inputValue();
  const path = `/api/tournaments/${host.url().slice(-6)}`;
  const others = [];
  for (let number = 10; number < 24; number++) {
    others.push(await TestPlayer.signIn(server.url, `Runner ${number}`));
    await others.at(-1).post(`${path}/join`);
  }
  await link(host, 'Projector').click();
  await button(host, 'Start').click();
  await expect(host.getByRole('timer')).toContainText('19:');

  const ada = await visit(address);
  await giveName(ada, 'Ada');
  await expect(link(ada, 'Play a bot meanwhile')).toBeVisible();
  expect(await inspect(ada)).toEqual([]);
  const [bo] = others;
  const lobby = await bo.enter('/api/lobby');
  await lobby.next('summons');
  await expect(ada.getByText(/Waiting \d+ more seconds/)).toBeVisible();
  const first = await bo.enter('/api/me/rejoin');
  first.send('resign');
  await lobby.next('summons');
  const second = await bo.enter('/api/me/rejoin');
  await ada.waitForURL(new RegExp(second.state.code));

  await expect(host.getByRole('row', { name: '1 Ada 2' })).toBeVisible();
  await expect(host.locator('.live .game')).toHaveAttribute('data-phase', /countdown|playing/);
  expect(await host.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await link(host, 'Back').click();
  await button(host, 'Finish now').click();
  await button(host, 'Confirm').click();
  await expect(ada.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText([
    'Ada',
    'Runner 10',
  ]);
});
