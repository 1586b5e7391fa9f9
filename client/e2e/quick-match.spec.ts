import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.ts';
import {
  button,
  expectSeatsDrawn,
  giveName,
  link,
  openGame,
  skipCountdown,
  skipUntil,
} from './steps.ts';

/** Longer than two players wait for a third. */
const GATHERING_MS = 5000;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function queueForSnake(page: Page, name: string): Promise<void> {
  await link(page, 'Play').click();
  await giveName(page, name);
  await link(await openGame(page, 'Snake'), 'Quick match').click();
}

async function expectRatings(page: Page, [first, second]: string[]): Promise<void> {
  await expect(page.locator('tbody tr')).toHaveText([
    new RegExp(`1\\s*${first}.*1016`, 's'),
    new RegExp(`2\\s*${second}.*984`, 's'),
  ]);
}

test('two people meet, play Snake, and keep their new Elo over a restart', async ({
  visit,
  server,
}) => {
  await server.pause();
  const [ada, bo] = [await visit(), await visit()];
  await queueForSnake(ada, 'Ada');
  const alone = ada.getByText('You are the only one in the queue.');
  await expect(alone).toBeVisible();
  await queueForSnake(bo, '<b>Bo</b>');
  await expect(alone).toBeHidden();
  await server.skip(GATHERING_MS);

  await Promise.all([
    expectSeatsDrawn(ada, [0, 1]),
    expectSeatsDrawn(bo, [0, 1]),
    // Held from the countdown on, this turns Bo, so that the two don't reach a wall together.
    bo
      .getByLabel('Playfield')
      .waitFor()
      .then(() => bo.keyboard.down('ArrowDown')),
  ]);
  await skipCountdown(bo, server);
  await server.resume();

  // The corners are drawn by lot, and they decide who has further to go.
  const result = ada.getByRole('dialog', { name: /^You (win!|lose)$/ });
  const adaWon = (await result.textContent()).includes('You win!');
  const [winner, loser] = adaWon ? [ada, bo] : [bo, ada];
  const order = adaWon ? ['Ada', '<b>Bo</b>'] : ['<b>Bo</b>', 'Ada'];
  await expect(winner.getByRole('dialog', { name: 'You win!' })).toContainText(/1016\s*\+16/);
  await expect(loser.getByRole('dialog', { name: 'You lose' })).toContainText(/984\s*-16/);
  await bo.close();
  await ada.reload();
  await expect(result).toContainText(adaWon ? 'You win!' : 'You lose');

  await link(ada, 'Leaderboard').click();
  await expectRatings(ada, order);

  await server.stop();
  await link(ada, 'Overall').click();
  await expect(ada.getByRole('alert')).toContainText('The server cannot be reached.');
  await server.start();
  await button(ada, 'Try again').click();
  await expectRatings(ada, order);
  await ada.goto('/leaderboard/snake');
  await expectRatings(ada, order);
  await expect(ada.getByRole('row', { name: 'Ada' })).toContainText('(you)');
});

test('someone alone in the queue can cancel, and is offered a bot after a while', async ({
  visit,
  server,
}) => {
  await server.pause();
  const page = await visit();
  await queueForSnake(page, 'Ada');
  await expect(page.getByText('You are the only one in the queue.')).toBeVisible();
  await link(page, 'Cancel').click();
  await link(await openGame(page, 'Snake'), 'Quick match').click();
  await expect(page.getByText('You are the only one in the queue.')).toBeVisible();
  await skipUntil(server, page.getByText('Nobody has come yet.'), 5000);
  await link(page, 'Play a bot').click();
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText('Normal bot');
});
