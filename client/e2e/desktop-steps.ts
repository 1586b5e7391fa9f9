import { expect, type Page } from '@playwright/test';
import { button, expectPhase, link, openGame } from './steps.ts';

/** From the main menu, with no server chosen, to a running match against a bot. */
export async function practiseOffline(page: Page): Promise<void> {
  await link(page, 'Play').click();
  await link(page, 'Practise offline').click();
  await link(await openGame(page, 'Pong'), 'Play a bot').click();
  await expectPhase(page, 'playing');
}

/** From the main menu. Gives the link for the players. */
export async function hostGame(page: Page): Promise<string> {
  await page.getByRole('link', { name: /^(Choose a server|Server: )/ }).click();
  await button(page, 'Host a game').click();
  return hostedLink(page);
}

export async function hostedLink(page: Page): Promise<string> {
  await expect(page.getByRole('heading', { name: 'You are hosting' })).toBeVisible();
  return page.getByLabel('Link for the players', { exact: true }).inputValue();
}
