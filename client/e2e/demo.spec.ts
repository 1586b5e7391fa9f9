import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame, skipCountdown, skipUntil } from './steps.ts';

const ROOM_NAME = '<i>Friday</i> & co';
const BO = '<b>Bo</b>';
const LINE = '<img src=x onerror=alert(1)> hello';

async function lastFrame(page: Page): Promise<string | null> {
  return page.locator('[data-view-checksum]').getAttribute('data-view-checksum');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the demo: a private room, chat, a spectator, a reload, the result and the replay', async ({
  visit,
  server,
}) => {
  const ada = await visit();
  await link(ada, 'Play').click();
  await giveName(ada, 'Ada');
  await link(await openGame(ada, 'Pong'), 'New room').click();
  await ada.getByLabel('Room name').fill(ROOM_NAME);
  await ada.getByLabel('Private').check();
  await button(ada, 'Create the room').click();
  await expect(ada.getByRole('img', { name: 'QR code' })).toBeVisible();
  const address = await ada.getByRole('textbox', { name: 'Room link' }).inputValue();

  const bo = await visit(address);
  await giveName(bo, BO);
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText(ROOM_NAME);
  await expect(ada.getByRole('list', { name: 'Players' })).toContainText(BO);
  await bo.getByRole('textbox', { name: 'Message' }).fill(LINE);
  await bo.keyboard.press('Enter');
  await expect(ada.getByRole('log')).toContainText(LINE);

  const cy = await visit(address);
  await giveName(cy, 'Cy');
  await expect(cy.getByRole('alert')).toHaveText('That room is full.');
  await link(cy, 'Watch').click();
  await expect(ada.getByText('1 spectator')).toBeVisible();

  await server.pause();
  await button(ada, 'Ready').click();
  await button(bo, 'Ready').click();
  await skipCountdown(cy, server);
  await bo.reload();
  await expect(bo.getByRole('listitem').filter({ hasText: 'you' })).toContainText(BO);

  // With idle paddles the match plays itself out, and the first serve decides who wins.
  await skipUntil(server, cy.getByRole('dialog', { name: 'Match over' }), 3000);
  await server.resume();
  const resultAt = (page) => page.getByRole('dialog', { name: /^You (win!|lose)$/ });
  const adaWon = (await resultAt(ada).textContent()).includes('You win!');
  const [winner, loser] = adaWon ? [ada, bo] : [bo, ada];
  await expect(resultAt(winner)).toContainText(/You win!.*1016\s*\+16/is);
  await expect(resultAt(loser)).toContainText(/You lose.*984\s*-16/is);
  const live = await lastFrame(ada);
  expect([await lastFrame(bo), await lastFrame(cy)]).toEqual([live, live]);
  await cy.close();
  await button(bo, 'Rematch').click();
  await expect(ada.getByText(`${BO} wants a rematch.`)).toBeVisible();

  await link(bo, 'Leaderboard').click();
  await expect(bo.locator('tbody tr')).toHaveText(
    adaWon ? [/Ada.*1016/s, /<b>Bo<\/b>.*984/s] : [/<b>Bo<\/b>.*1016/s, /Ada.*984/s],
  );

  await link(ada, 'Watch the replay').click();
  await ada.getByRole('slider', { name: 'Position' }).press('End');
  await expect.poll(() => lastFrame(ada)).toBe(live);
});
