import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, expectPhase, expectSeatsDrawn, link, openGame, openPaused } from './steps.ts';

test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

test('after one visit, practice and replay files work with the server stopped', async ({
  visit,
  server,
}) => {
  const page = await visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  // The browser's own cache must not stand in for the worker's.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
  await page.reload();
  await expect(page.evaluate(() => fetch('/api/server'))).rejects.toThrow('Failed to fetch');

  await link(page, 'Play').click();
  await link(page, 'Practise without a name').click();
  await link(await openGame(page, 'Pong'), 'Play a bot').click();
  await expectPhase(page, 'playing');
  await expectSeatsDrawn(page, [0, 1]);

  await page.evaluate(() => {
    globalThis.watchFrame = (_frame, { view }) => {
      document.body.dataset.move = String(view.paddles[0].move);
    };
  });
  const body = page.locator('body');
  await page.keyboard.down('ArrowDown');
  await expect(body).toHaveAttribute('data-move', '1');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  await page.keyboard.up('ArrowDown');
  await button(page, 'Resume').click();
  await expectPhase(page, 'playing');
  // The key was let go during the pause.
  await expect(body).toHaveAttribute('data-move', '0');

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog', { name: 'You lose' })).toContainText('Normal bot');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the replay').click(),
  ]);

  await openPaused(page, '/practice/snake/easy');
  await button(page, 'Change setup').click();
  await page.getByLabel('Bots', { exact: true }).selectOption('0');
  await page.getByLabel('Speed').selectOption('Arcade');
  await button(page, 'Start').click();
  await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(1);
  // Left alone, the snake soon meets a wall.
  await button(page.getByRole('dialog', { name: 'Match over' }), 'Watch the replay').click();
  await expect(page).toHaveTitle(/^Snake replay/);

  await page.reload();
  await page.getByLabel('Replay file').setInputFiles(await download.path());
  await expect(page).toHaveTitle(/^Pong replay/);
  await expectSeatsDrawn(page, [0, 1]);
});
