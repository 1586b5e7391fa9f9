import { gzipSync } from 'node:zlib';
import { expect, type CDPSession, type Page, type Response } from '@playwright/test';
import { test } from './fixtures.ts';
import {
  button,
  expectPhase,
  expectSeatsDrawn,
  giveName,
  link,
  openGame,
  playBotInRoom,
  skipCountdown,
} from './steps.ts';

const FIRST_SCREEN_BYTES = 60_000;
const GAME_BUDGET_BYTES = 500_000;
const SMALL_WINDOW = { width: 480, height: 360 };
const MATCHES = 50;
const SPEED = 40;
/** Caches fill and code is compiled during these. */
const SETTLING_MATCHES = 10;
/** Far less than a scene, a replay or a match's state. */
const MAX_HEAP_BYTES_A_MATCH = 1000;

for (const game of ['Snake', 'Pong', 'Blocks', 'Mantimon']) {
  test(`${game} at its finest is sent compressed, within budget, by this server alone`, async ({
    visit,
    server,
  }) => {
    const page = await visit('/health');
    // With no GPU, every pixel of the glow is slow.
    await page.setViewportSize(SMALL_WINDOW);
    await page.evaluate(() => {
      localStorage.setItem('arcadehub.settings', JSON.stringify({ quality: 'high' }));
    });
    const hosts = new Set<string>();
    page.on('request', (request) => hosts.add(new URL(request.url()).host));
    page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
    await page.goto('/');
    await link(page, 'Play').waitFor();
    const first = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
    expect(first).toBeGreaterThan(0);
    expect(first).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);

    const scripts: Response[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response);
    });
    const glowing = page.waitForResponse(/\/glow-[\w-]+\.js$/);
    await link(page, 'Play').click();
    await giveName(page, 'Ada');
    // The queue brings in the scripts of a match on the server, and practice the rest.
    await link(await openGame(page, game), 'Quick match').click();
    await page.getByText('You are the only one in the queue.').waitFor();
    await link(page, 'Cancel').click();
    await link(await openGame(page, game), 'Play a bot').click();
    await glowing;
    // A snake that nobody steers plays only for a moment.
    await expectPhase(page, /^(playing|finished)$/);
    // Or the match would go on taking the processor.
    await page.goto('/health');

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

test('a lost WebGL context is restored, and with no WebGL the page says so', async ({
  visit,
  server,
}) => {
  // Or the bot could win before the test is through.
  await server.pause();
  const page = await visit('/health');
  await page.setViewportSize(SMALL_WINDOW);
  await playBotInRoom(page, 'pong', 'normal');
  await expectSeatsDrawn(page, [0, 1]);
  await skipCountdown(page, server);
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

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The bytes of the scripts' own data: not compiled code or the browser's caches, which fill slowly. */
async function dataBytes(devTools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const kind = types[0][nodes[node + type]];
    if (kind !== 'code' && kind !== 'native') bytes += nodes[node + size];
  }
  return bytes;
}

/** What the page still holds once its garbage is collected. */
async function holdings(devTools: CDPSession) {
  await devTools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  return { heap: await dataBytes(devTools), nodes, listeners: jsEventListeners };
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

/**
 * Runs in the page, and makes its time pass faster. Playwright's own clock would draw every frame of
 * the time that it skips.
 */
function hurry(speed: number): void {
  const now = performance.now.bind(performance);
  performance.now = () => now() * speed;
  window.setTimeout = new Proxy(setTimeout, {
    apply: (real, _, [run, ms = 0]): unknown => Reflect.apply(real, window, [run, ms / speed]),
  });
}

/** Runs in the page, which is several times quicker than driving each press from outside. */
async function playAgain(count: number): Promise<void> {
  const until = async (phase: string): Promise<void> => {
    while (!document.querySelector(`[data-phase=${phase}] canvas`)) {
      await new Promise(requestAnimationFrame);
    }
  };
  for (let match = 0; match < count; match++) {
    const last = document.querySelector('[data-phase]');
    const buttons = [...document.querySelectorAll('button')];
    buttons.find(({ textContent }) => textContent.includes('Play again'))?.click();
    await new Promise(requestAnimationFrame);
    if (last?.isConnected) throw new Error('No new match began.');
    // Nobody steers, so the player's snake soon meets a wall.
    await until('finished');
  }
}

async function playMatches(page: Page, count: number): Promise<void> {
  await button(page, 'Play again').waitFor();
  await page.evaluate(playAgain, count);
  await button(page, 'Play again').waitFor();
}

test('fifty matches in a row leak nothing', async ({ visit }) => {
  const page = await visit('/health');
  await page.setViewportSize(SMALL_WINDOW);
  await page.addInitScript(hurry, SPEED);
  await page.addInitScript(countGraphics);
  await page.goto('/practice/snake/easy');
  const devTools = await page.context().newCDPSession(page);
  const graphics = (): Promise<string | null> => page.locator('html').getAttribute('data-graphics');

  await playMatches(page, SETTLING_MATCHES);
  const before = { ...(await holdings(devTools)), graphics: await graphics() };
  const measured = MATCHES - SETTLING_MATCHES;
  await playMatches(page, measured);
  const after = { ...(await holdings(devTools)), graphics: await graphics() };

  console.log({ before, after });
  expect(after.graphics).toContain('"contexts":1,');
  expect(after.graphics).toBe(before.graphics);
  // Results differ a little, but one thing left behind by each match would show.
  expect(after.nodes - before.nodes).toBeLessThan(measured);
  expect(after.listeners - before.listeners).toBeLessThan(measured);
  expect(after.heap - before.heap).toBeLessThan(measured * MAX_HEAP_BYTES_A_MATCH);
});
