import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { BuiltServer } from './built-server.ts';

interface Fixtures {
  /** A fresh server with no players. */
  server: BuiltServer;
  /** Opens an address as a new visitor. An uncaught error in the page fails the test. */
  visit: (address?: string) => Promise<Page>;
}

/** Runs in the page. With no GPU, anything finer starves a match of frames. */
function playAtLowQuality(): void {
  const KEY = 'arcadehub.settings';
  if (location.protocol === 'about:' || localStorage.getItem(KEY) !== null) return;
  localStorage.setItem(KEY, JSON.stringify({ quality: 'low' }));
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-e2e-'));
    const server = new BuiltServer(dataDir);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.stop();
      await rm(dataDir, { recursive: true });
    }
  },

  async visit({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (address = '/') => {
      const context = await browser.newContext({ baseURL: server.url });
      contexts.push(context);
      await context.addInitScript(playAtLowQuality);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
