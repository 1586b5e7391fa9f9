import { gzipSync } from 'node:zlib';
import { expect, type CDPSession, type Page, type Response } from '@playwright/test';
import { test } from './fixtures.ts';
import { expectPhase, expectSeatsDrawn, gameCard, giveName, link, playBotInRoom } from './steps.ts';

const GAME_BUDGET_BYTES = 500_000;
const MATCHES = 50;
/** Caches fill and code is compiled during these. */
const SETTLING_MATCHES = 10;
/** Well under the weight of one scene. */
const MOST_HEAP_BYTES_A_MATCH = 40_000;

for (const game of ['Snake', 'Pong', 'Blocks', 'Mantimon']) {
  test(`${game} at its finest is sent compressed, within budget, by this server alone`, async ({
    visit,
    server,
  }) => {
    const page = await visit('/health');
    await page.evaluate(() => {
      localStorage.setItem('arcadehub.settings', JSON.stringify({ quality: 'high' }));
    });
    const hosts = new Set<string>();
    page.on('request', (request) => hosts.add(new URL(request.url()).host));
    page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
    await page.goto('/');
    await link(page, 'Play').waitFor();

    const scripts: Response[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response);
    });
    const glowing = page.waitForResponse(/glowMapMerge/);
    await link(page, 'Play').click();
    await giveName(page, 'Ada');
    // The queue brings in the scripts of a match on the server, and practice the rest.
    await link(gameCard(page, game), 'Quick match').click();
    await page.getByText('You are the only one in the queue.').waitFor();
    await link(page, 'Cancel').click();
    await link(gameCard(page, game), 'Play a bot').click();
    await glowing;
    await expectPhase(page, 'playing');

    let bytes = 0;
    for (const script of scripts) {
      expect(script.headers()['content-encoding']).toBe('gzip');
      bytes += gzipSync(await (await page.request.get(script.url())).body()).length;
    }
    console.log(`${game}: ${String(bytes)} bytes of gzipped script after the first screen`);
    expect(bytes).toBeLessThanOrEqual(GAME_BUDGET_BYTES);
    expect([...hosts]).toEqual([new URL(server.url).host]);
  });
}

test('a lost WebGL context is restored, and with no WebGL the page says so', async ({ visit }) => {
  const page = await visit('/health');
  await playBotInRoom(page, 'pong', 'normal');
  await expectSeatsDrawn(page, [0, 1]);
  const control = await page.evaluateHandle(() => {
    const context = document.querySelector('canvas')?.getContext('webgl2');
    const extension = context?.getExtension('WEBGL_lose_context');
    extension?.loseContext();
    return extension;
  });
  const notice = page.getByText('restarting its graphics');
  await expect(notice).toBeVisible();
  await control.evaluate((extension) => extension?.restoreContext());
  await expect(notice).toBeHidden();
  await expectPhase(page, 'playing');
  await expectSeatsDrawn(page, [0, 1]);

  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = new Proxy(
      Reflect.get(HTMLCanvasElement.prototype, 'getContext'),
      {
        apply: (real, canvas, kinds): unknown =>
          kinds[0] === '2d' ? Reflect.apply(real, canvas, kinds) : null,
      },
    );
  });
  await page.reload();
  await expect(page.getByText('It is drawn with WebGL')).toBeVisible();
});

/** What the page still holds once its garbage is collected. */
async function holdings(devTools: CDPSession) {
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  return { heap: usedSize, nodes, listeners: jsEventListeners };
}

/** Runs in the page. It keeps on the root element a count of contexts made, and of live buffers. */
function countGraphics(): void {
  const seen = new WeakSet<object>();
  const counts = { contexts: 0, buffers: 0 };
  for (const [name, change] of [
    ['createBuffer', 1],
    ['deleteBuffer', -1],
  ] as const) {
    const counted = new Proxy(Reflect.get(WebGL2RenderingContext.prototype, name), {
      apply(real, context: object, values): unknown {
        if (!seen.has(context)) counts.contexts++;
        seen.add(context);
        counts.buffers += change;
        document.documentElement.dataset.graphics = JSON.stringify(counts);
        return Reflect.apply(real, context, values);
      },
    });
    Reflect.set(WebGL2RenderingContext.prototype, name, counted);
  }
}

/** Runs in the page, which is several times quicker than driving each press from outside. */
async function startOver(count: number): Promise<void> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const press = async (label: string): Promise<void> => {
    for (;;) {
      const buttons = [...document.querySelectorAll('button')];
      const found = buttons.find(({ textContent }) => textContent.includes(label));
      found?.click();
      await nextFrame();
      if (found) return;
    }
  };
  const host = (): Element | null | undefined => document.querySelector('canvas')?.parentElement;
  for (let match = 0; match < count; match++) {
    const last = host();
    await press('Pause');
    await press('Start over');
    while (!host() || host() === last) await nextFrame();
    await nextFrame();
  }
}

async function playShortMatches(page: Page, count: number): Promise<void> {
  await page.getByLabel('Playfield').waitFor();
  await page.evaluate(startOver, count);
  await expectSeatsDrawn(page, [0, 1]);
}

test('fifty matches in a row leak nothing', async ({ visit }) => {
  const page = await visit('/health');
  await page.setViewportSize({ width: 640, height: 480 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(countGraphics);
  await page.goto('/practice/pong/easy');
  const devTools = await page.context().newCDPSession(page);
  const graphics = (): Promise<string | null> => page.locator('html').getAttribute('data-graphics');

  await playShortMatches(page, SETTLING_MATCHES);
  const before = { ...(await holdings(devTools)), graphics: await graphics() };
  const measured = MATCHES - SETTLING_MATCHES;
  await playShortMatches(page, measured);
  const after = { ...(await holdings(devTools)), graphics: await graphics() };

  console.log({ before, after });
  expect(after.graphics).toContain('"contexts":1,');
  expect(after.graphics).toBe(before.graphics);
  // The countdown may have moved on, but one thing left behind by each match would show.
  expect(after.nodes - before.nodes).toBeLessThan(measured);
  expect(after.listeners - before.listeners).toBeLessThan(measured);
  expect(after.heap - before.heap).toBeLessThan(measured * MOST_HEAP_BYTES_A_MATCH);
});
