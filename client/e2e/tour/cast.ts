import type { Page } from '@playwright/test';
import { TestPlayer } from '../../../server/src/testing/test-player.ts';

/** As long as a name can be, with nowhere to break it. */
export const LONG_NAME = 'Wolfram'.padEnd(32, 'm');

/** The page, which is Ada's once she is signed in, and the scripted players around her. */
export interface Cast {
  page: Page;
  ada: TestPlayer;
  bo: TestPlayer;
  cy: TestPlayer;
  long: TestPlayer;
}

export async function gather(page: Page, url: string): Promise<Cast> {
  const [ada, bo, cy, long] = await Promise.all(
    ['Ada', 'Bo', 'Cy', LONG_NAME].map((name) => TestPlayer.signIn(url, name)),
  );
  return { page, ada, bo, cy, long };
}

export async function openAsAda({ page, ada }: Cast, address: string): Promise<void> {
  const account = JSON.stringify({ username: ada.username, token: ada.token });
  await page.evaluate((saved) => localStorage.setItem('arcadehub.account', saved), account);
  await page.goto(address);
}

/** Plays a rated match that the loser resigns at once, and gives its id. */
export async function playRated(winner: TestPlayer, loser: TestPlayer): Promise<string> {
  const { code, socket: won } = await winner.host({ game: 'pong' });
  const lost = await loser.join(code);
  for (const socket of [won, lost]) socket.send('ready', true);
  await lost.phase('playing');
  lost.send('resign');
  const { id } = await won.next('result');
  await Promise.all([won.leave(), lost.leave()]);
  return id;
}
