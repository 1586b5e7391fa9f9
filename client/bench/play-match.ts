import type { Browser } from '@playwright/test';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { recordShape } from '#shared/kit/record';
import { historyShape } from '#shared/protocol/matches';
import { reservedRoomShape } from '#shared/protocol/rooms';
import { deedsIn } from './deeds.ts';
import { SNAKE_SETTINGS } from './scripted-players.ts';
import type { Sightings } from './sightings.ts';

const TICKS_PER_SECOND = 20;
/** The player stops this long before the end, so that all that it did is in the record. */
const LAST_SECONDS = 2;
const PATIENCE_MS = 60_000;
const ROOMS = {
  snake: { settings: SNAKE_SETTINGS },
  pong: { settings: { pointsToWin: 99 }, bots: 1, botLevel: 'hard' },
};

export interface Played extends Sightings {
  seconds: number;
  /** For each turn or hit that was seen, whether the record has it. */
  counted: boolean[];
}

/** Plays one match as a new guest, and checks what was seen against its record. */
export async function playMatch(
  { browser, url, script }: { browser: Browser; url: string; script: string },
  game: keyof typeof ROOMS,
  seconds: number,
): Promise<Played> {
  const context = await browser.newContext({ baseURL: url });
  context.setDefaultTimeout(PATIENCE_MS);
  const { request } = context;
  const username = `${game} ${new URL(url).port}`;
  const guest = await request.post('/api/auth/guest', {
    data: { username },
    failOnStatusCode: true,
  });
  const { token } = z.object({ token: z.string() }).parse(await guest.json());
  const signedIn = { headers: { authorization: `Bearer ${token}` }, failOnStatusCode: true };
  await context.addInitScript(
    (account) => {
      localStorage.setItem('arcadehub.account', JSON.stringify(account));
      localStorage.setItem('arcadehub.settings', JSON.stringify({ quality: 'low' }));
    },
    { token, username },
  );
  await context.addInitScript(script);
  const data = { game, timeLimit: seconds + LAST_SECONDS, ...ROOMS[game] };
  const room = await request.post('/api/rooms', { ...signedIn, data });

  const page = await context.newPage();
  await page.goto(`/room/${reservedRoomShape.parse(await room.json()).code}`);
  await page.evaluate(
    (plan) => {
      playScripted(plan.game, plan.lastTick);
    },
    { game, lastTick: seconds * TICKS_PER_SECOND },
  );
  await page.getByRole('button', { name: /^Start/ }).click();
  await page.getByRole('dialog').waitFor({ timeout: seconds * 1000 + PATIENCE_MS });
  const seen = await page.evaluate(() => sightings);

  const history = await request.get(`/api/players/${username}/matches`, signedIn);
  const { matches } = historyShape.parse(await history.json());
  const path = `/api/matches/${at(matches, 0).id}/replay`;
  const deeds = deedsIn(recordShape.parse(await (await request.get(path, signedIn)).json()));
  await context.close();
  return { ...seen, seconds, counted: seen.deeds.map((deed) => deeds.includes(deed)) };
}
