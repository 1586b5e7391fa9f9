import { expect } from '@playwright/test';
import { TestPlayer } from '#server/testing/test-player';
import { test } from './fixtures.ts';
import { button, expectPhase, giveName, playBotInRoom, skipCountdown } from './steps.ts';
import { layoutFaults } from './tour/layout-faults.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a stall is shown and gone round, a resignation waits for the server, and no dialog outlives its match', async ({
  visit,
  server,
}) => {
  await server.pause();

  const { code, socket } = await (await TestPlayer.signIn(server.url, 'Bo')).host({ game: 'pong' });
  const page = await visit('/health');

  // Only the sockets that are open stall, as when a router forgets them.
  await page.addInitScript(() => {
    const sockets = [];
    globalThis.stall = () => {
      for (const socket of sockets) socket.send = socket.onmessage = () => undefined;
    };
    globalThis.WebSocket = new Proxy(WebSocket, {
      construct: (Real, given) => sockets[sockets.push(new Real(...given)) - 1],
    });
  });
  await page.goto(`/room/${code}`);
  await giveName(page, 'Ada');
  await button(page, 'Ready').click();
  socket.send('ready', true);
  await skipCountdown(page, server);

  await page.getByRole('textbox').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.route('**/api/me/rejoin', (route) => route.abort());
  await page.evaluate(() => globalThis.stall());
  await expect(page.getByText('The connection has stalled')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(page.getByRole('button', { name: 'Resigning…' })).toBeVisible();
  expect(socket.state.seats[1].connected).toBe(true);
  await page.unrouteAll();
  await expect(page.getByRole('dialog', { name: 'You lose' })).toContainText('Ada resigned.');

  socket.send('rematch');
  await button(page, 'Rematch').click();
  await skipCountdown(page, server);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor();
  socket.send('resign');
  await expect(page.getByRole('dialog')).toHaveText(/You win!/);
});

test('a practice match, its result and its replay outlast a reload and Back, and Space stays with the game', async ({
  visit,
}) => {
  const page = await visit('/health');
  await page.goto('/practice/blocks/easy');
  await expectPhase(page, 'playing');
  const score = page.locator('.scores');
  const atFirst = await score.textContent();
  await page.getByRole('button', { name: 'Pause' }).click();
  await button(page, 'Resume').click();
  await expectPhase(page, 'playing');
  await page.keyboard.press('Space');
  await expect(score).not.toHaveText(atFirst);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  const paused = await score.textContent();

  await page.reload();
  await expect(score).toHaveText(paused);
  await button(page, 'Resign').click();
  await button(page, 'Watch the replay').click();
  await page.reload();
  await page.getByRole('slider').press('End');
  await page.getByText('Player resigned.').waitFor();
  await button(page, 'Back').click();
  await expect(page.getByRole('dialog')).toContainText('Player resigned.');
  await page.goForward();
  await page.getByRole('slider').waitFor();
});

test('a browser with no WebGL is told before it queues', async ({ visit, server }) => {
  const page = await visit('/health');
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const calls = [];
  page.on('request', (request) => calls.push(request.url()));
  await page.goto('/play/pong/quick');
  await giveName(page, 'Ada');
  await expect(page.getByText('It is drawn with WebGL')).toBeVisible();
  expect(calls).not.toContain(`${server.url}/api/queue`);
});

test('in a small window nothing of Blocks lies over the chat', async ({ visit, server }) => {
  await server.pause();
  const page = await visit('/health');
  await page.setViewportSize({ width: 640, height: 440 });
  await playBotInRoom(page, 'blocks', 'easy');
  await skipCountdown(page, server);
  await button(page, 'Emote').waitFor();
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await button(page, 'Emote').click({ trial: true, timeout: 5000 });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 740, height: 360 } });

  test('a double tap presses only what was there, and the table fits, says its rules and keeps its log', async ({
    visit,
  }) => {
    const page = await visit('/practice/mantimon/easy');
    const choice = page.getByRole('dialog');
    const endTurn = button(page, 'End turn');
    await expect(page.getByRole('log')).toContainText(/\w/);
    await expect(async () => {
      if (await choice.isVisible()) {
        await choice
          .locator('.piece:not(.picked)')
          .first()
          .dispatchEvent('click', {}, { timeout: 500 });
        await choice.locator('.solid').dispatchEvent('click');
      }
      await expect(endTurn).toBeEnabled({ timeout: 1000 });
    }).toPass();
    for (const part of [endTurn, page.getByLabel('Your hand')])
      await expect(part).toBeInViewport({ ratio: 1 });

    await page.getByLabel('Your hand').getByRole('button').first().tap();
    const { x, y, width, height } = await button(page, 'Back').boundingBox();
    const touch = await page.context().newCDPSession(page);
    const log = await page.getByRole('log').textContent();
    // The taps carry their own times, so a slow machine cannot part them.
    for (const timestamp of [1, 1.15].map((later) => Date.now() / 1000 + later)) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
      await endTurn.waitFor();
    }
    await page.getByRole('button', { name: 'Rules' }).click();
    await expect(page.getByText('Places on the bench: ')).toBeVisible();
    await page.reload();
    await expect(endTurn).toBeEnabled();
    await expect(page.getByRole('log')).toHaveText(log);
  });
});
