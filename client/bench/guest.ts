import type { Page } from '@playwright/test';
import * as z from 'zod';
import { reservedRoomShape, type CreateRoom } from '#shared/protocol/rooms';
import type { Rig } from './rig.ts';

export const WINDOW = { width: 1280, height: 720 };
const TIMEOUT_MS = 60_000;

export interface Guest {
  page: Page;
  /** A signed-in call to the API. */
  get: (path: string) => Promise<unknown>;
  /** Starts the room's match, and waits for its result. */
  play: () => Promise<void>;
}

/** Shows a new guest, at low quality, a room of their own. `script` runs before the client. */
export async function hostAsGuest(
  { browser, url }: Rig,
  username: string,
  room: CreateRoom & { timeLimit: number },
  script: string,
): Promise<Guest> {
  const context = await browser.newContext({ baseURL: url, viewport: WINDOW });
  context.setDefaultTimeout(TIMEOUT_MS);
  const { request } = context;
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
  const opened = await request.post('/api/rooms', { ...signedIn, data: room });

  const page = await context.newPage();
  await page.goto(`/room/${reservedRoomShape.parse(await opened.json()).code}`);
  return {
    page,
    get: async (path): Promise<unknown> => (await request.get(path, signedIn)).json(),
    async play() {
      await page.getByRole('button', { name: /^Start/ }).click();
      // By its tag: a search by role would take the page's time from the match.
      await page.locator('dialog[open]').waitFor({ timeout: room.timeLimit * 1000 + TIMEOUT_MS });
    },
  };
}
