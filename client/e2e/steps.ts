import { expect, type Locator, type Page } from '@playwright/test';
import { COUNTDOWN_SECONDS } from '#shared/protocol/phase';
import type { BuiltServer } from './built-server.ts';

export const COUNTDOWN_MS = COUNTDOWN_SECONDS * 1000;

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole('link', { name, exact: true });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Goes from the list of games to one game's page. */
export async function openGame(page: Page, title: string): Promise<Locator> {
  await page.getByRole('article', { name: title }).getByRole('link').click();
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
  return page.getByRole('main');
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Continue').click();
}

/** Gives a name, and starts a match on the server against one bot. */
export async function playBotInRoom(page: Page, game: string, level: string): Promise<void> {
  await page.goto('/play');
  await giveName(page, 'Ada');
  await page.locator(`a[href="/games/${game}"]`).click();
  await link(page, 'New room').click();
  await page.getByLabel('Bots', { exact: true }).selectOption('1');
  await page.getByLabel('Bot level').selectOption(level);
  const seats = page.getByLabel('Most players');
  if (await seats.isVisible()) await seats.selectOption('2');
  await button(page, 'Create the room').click();
  await button(page, 'Ready').click();
}

/** Runs in the page. */
function pauseOnSight(address: string): void {
  if (location.pathname !== address) return;
  const observer = new MutationObserver(() => {
    const buttons = [...document.querySelectorAll<HTMLElement>('[data-phase] button')];
    const pause = buttons.find(({ textContent }) => textContent.includes('Pause'));
    if (!pause) return;
    observer.disconnect();
    pause.click();
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Opens a practice match that would end by itself sooner than a slow test could press Pause. */
export async function openPaused(page: Page, address: string): Promise<void> {
  await page.addInitScript(pauseOnSight, address);
  await page.goto(address);
  await button(page, 'Resume').waitFor();
}

export async function expectPhase(page: Page, phase: string | RegExp): Promise<void> {
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
}

/** Takes a match on a paused server from its countdown to its first tick. The server stays paused. */
export async function skipCountdown(page: Page, server: BuiltServer): Promise<void> {
  await expectPhase(page, 'countdown');
  await server.skip(COUNTDOWN_MS);
  await expectPhase(page, 'playing');
}

/** Skips the server's time until this is seen. The page is asked at each step, so it sets the pace. */
export async function skipUntil(server: BuiltServer, seen: Locator, stepMs = 500): Promise<void> {
  await expect
    .poll(
      async () => {
        if (await seen.isVisible()) return true;
        await server.skip(stepMs);
        return false;
      },
      // A whole match is hundreds of steps, and on a slow machine each takes several frames.
      { intervals: [20], timeout: 120_000, message: `${seen.toString()} is seen` },
    )
    .toBe(true);
}

/** Runs in the page. For each seat, whether the next frame holds a patch of its colour. */
async function seatsInNextFrame(seats: number[]): Promise<boolean[]> {
  const MIN_PIXELS = 60;
  const MIN_BRIGHTNESS = 128;
  const TOLERANCE = 0.12;

  // WebGL keeps its picture only for the frame that drew it. This resumes just after the stage.
  const { painting } = globalThis;
  globalThis.painting = true;
  await new Promise(requestAnimationFrame);
  globalThis.painting = painting;
  const canvas = document.querySelector('canvas');
  if (!canvas?.width || !canvas.height) return [];
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!copy) return [];
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);

  return seats.map((seat) => {
    copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--seat-${String(seat)}`);
    copy.fillRect(0, 0, 1, 1);
    const color = [...copy.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    // Light changes a surface's brightness, so only the ratio of the channels is compared.
    const hue = color.map((channel) => channel / Math.max(...color));
    let matches = 0;
    for (let at = 0; at < data.length; at += 4) {
      const peak = Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
      if (peak < MIN_BRIGHTNESS) continue;
      if (hue.every((share, i) => Math.abs((data[at + i] ?? 0) / peak - share) < TOLERANCE))
        matches++;
    }
    return matches >= MIN_PIXELS;
  });
}

export async function expectSeatsDrawn(
  page: Page,
  seats: number[],
  label = 'Playfield',
): Promise<void> {
  await page.getByLabel(label).waitFor();
  await expect
    .poll(() => page.evaluate(seatsInNextFrame, seats), { intervals: [100] })
    .toEqual(seats.map(() => true));
}
