import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import type { ListedRoom } from '#shared/protocol/rooms';
import { test } from './fixtures.ts';
import { button, expectSeatsDrawn, giveName, skipCountdown, skipUntil } from './steps.ts';

const REJOIN = '**/api/me/rejoin';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Runs in the page. Shows what was last drawn. */
function showFrames(): void {
  globalThis.watchFrame = (_frame, { tick, view }) => {
    document.body.dataset.tick = String(tick);
    document.body.dataset.move = String(view.paddles[0].move);
  };
}

/** What the server says of the room that the page is in. */
async function listing(page: Page): Promise<Partial<ListedRoom>> {
  const account = await page.evaluate(() => localStorage.getItem('arcadehub.account'));
  const headers = { authorization: `Bearer ${JSON.parse(account).token}` };
  const answer = await page.request.get(page.url().replace('/room/', '/api/rooms/'), { headers });
  return answer.json();
}

test('a match outlives a killed server, and ends rated with no reload', async ({
  visit,
  server,
}) => {
  await server.pause();
  const ada = await visit('/play/pong/room');
  await giveName(ada, 'Ada');
  await button(ada, 'Create the room').click();
  await button(ada, 'Ready').click();
  const bo = await visit(ada.url());
  await giveName(bo, 'Bo');
  await button(bo, 'Ready').click();
  await expectSeatsDrawn(ada, [0, 1]);
  await ada.evaluate(showFrames);
  await skipCountdown(ada, server);

  const body = ada.locator('body');
  const drawnTick = async (): Promise<number> => Number(await body.getAttribute('data-tick'));
  await ada.keyboard.down('ArrowDown');
  await skipUntil(server, ada.locator('body[data-move="1"]'), 100);
  await server.skip(2000);
  const { matchId } = await listing(ada);

  // Bo is kept out until Ada has been seen waiting.
  await bo.route(REJOIN, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  await ada.route(REJOIN, (route) => route.abort());
  // With the file locked and the waiting moves gone, these ticks are drawn but never kept.
  const lock = new Sqlite(server.databaseFile).exec('BEGIN IMMEDIATE');
  const tickAtLock = await drawnTick();
  await server.skip(1500);
  await expect.poll(drawnTick).toBeGreaterThan(tickAtLock + 20);
  await server.stop('SIGKILL');
  lock.close();
  rmSync(join(dirname(server.databaseFile), 'waiting-moves'), { recursive: true, force: true });
  await expect(ada.getByRole('alert')).toContainText('Connection lost.');
  await expectSeatsDrawn(ada, [0, 1]);
  const tickAtCrash = await drawnTick();
  await ada.keyboard.up('ArrowDown');
  await server.start();
  await expect.poll(() => listing(ada)).toMatchObject({ matchId, phase: 'paused' });
  await server.pause();
  await ada.unroute(REJOIN);

  await expect(ada.getByRole('alert')).toHaveText(/The server restarted\.\s*Waiting for Bo/);
  await expect(ada.getByRole('dialog')).toBeHidden();
  await expectSeatsDrawn(ada, [0, 1]);
  const tickAtReturn = await drawnTick();
  expect(tickAtReturn).toBeGreaterThan(0);
  expect(tickAtReturn).toBeLessThan(tickAtCrash);

  await bo.unroute(REJOIN);
  await expect(bo.getByRole('alert')).toContainText('The match goes on');
  await skipCountdown(ada, server);
  await server.skip(100);
  await expect.poll(drawnTick).toBeGreaterThan(tickAtReturn);
  // The key was let go while there was no server to hear it.
  await skipUntil(server, ada.locator('body[data-move="0"]'), 100);
  await expect(ada.getByRole('alert')).toBeHidden();

  await button(bo, 'Resign').click();
  await button(bo.getByRole('dialog'), 'Resign').click();
  const result = ada.getByRole('dialog', { name: 'You win!' });
  await expect(result).toContainText(/1016\s*\+16/);
  await expect(result).toContainText('Bo resigned.');
  await expect(bo.getByRole('dialog', { name: 'You lose' })).toContainText(/984\s*-16/);
  expect(ada.url()).toContain(matchId);
});
