import type { Page } from '@playwright/test';
import { COUNTDOWN_SECONDS } from '#shared/protocol/phase';
import { TestPlayer } from '../../../server/src/testing/test-player.ts';
import type { BuiltServer } from '../built-server.ts';
import { expectPhase } from '../steps.ts';

/** As long as a name can be, with nowhere to break it. */
export const LONG_NAME = 'Wolfram'.padEnd(32, 'm');

/** The page, which is Ada's once she is signed in, and the scripted players around her. */
export interface Cast {
  page: Page;
  server: BuiltServer;
  ada: TestPlayer;
  bo: TestPlayer;
  cy: TestPlayer;
  long: TestPlayer;
}

export async function gather(page: Page, server: BuiltServer): Promise<Cast> {
  const [ada, bo, cy, long] = await Promise.all(
    ['Ada', 'Bo', 'Cy', LONG_NAME].map((name) => TestPlayer.signIn(server.url, name)),
  );
  return { page, server, ada, bo, cy, long };
}

export async function openAsAda({ page, ada }: Cast, address: string): Promise<void> {
  // With no id, a game's page would start again once the lobby has given it.
  const { id } = (await ada.call('GET', '/api/me')).body;
  const account = JSON.stringify({ id, username: ada.username, token: ada.token });
  await page.evaluate((saved) => localStorage.setItem('arcadehub.account', saved), account);
  await page.goto(address);
}

/** Waits for a match that is about to start, without sitting through its countdown. */
export async function reachPlay({ page, server }: Cast): Promise<void> {
  await page.locator('[data-phase=countdown], [data-phase=playing]').waitFor();
  await server.skip(COUNTDOWN_SECONDS * 1000);
  await expectPhase(page, 'playing');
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

/** Drops pieces across the whole well, so that it looks played in. */
export async function stackPieces(page: Page): Promise<void> {
  const KEY_HELD_MS = 60;
  for (const shift of [-4, -1, 2, 4, -3, 0, 3, -4, -1, 4]) {
    const steps = Array(Math.abs(shift)).fill(shift < 0 ? 'ArrowLeft' : 'ArrowRight');
    for (const key of [...steps, 'Space']) await page.keyboard.press(key, { delay: KEY_HELD_MS });
  }
  await page.keyboard.press('KeyC');
}
