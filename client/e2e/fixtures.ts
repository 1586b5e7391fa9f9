import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { BuiltServer } from './built-server.ts';
import { paintOnDemand } from './painting.ts';

interface Fixtures {
  /** The settings that a visitor starts with. */
  settings: object;
  /** A fresh server with no players, whose matches get the same seeds on every run. */
  server: BuiltServer;
  /** Opens an address as a new visitor. An uncaught error or a breach of the content security policy fails the test. */
  visit: (address?: string) => Promise<Page>;
}

/** Runs in the page. */
function startWith(settings: object): void {
  const KEY = 'arcadehub.settings';
  if (location.protocol === 'about:' || localStorage.getItem(KEY) !== null) return;
  localStorage.setItem(KEY, JSON.stringify(settings));
}

/** Runs in the page. The browser raises the event even when the page's own code catches the refusal. */
export function throwOnViolation(): void {
  addEventListener('securitypolicyviolation', (event) => {
    const { effectiveDirective, blockedURI, sourceFile, lineNumber } = event;
    throw new Error(`${effectiveDirective} forbids ${blockedURI} at ${sourceFile}:${lineNumber}`);
  });
}

export const test = base.extend<Fixtures>({
  // With no GPU anything finer starves a match of frames, and each page would render the music anew.
  settings: [{ quality: 'low', musicVolume: 0 }, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-e2e-'));
    const server = new BuiltServer(dataDir);
    try {
      await server.start();
      await server.seed('e2e');
      await use(server);
    } finally {
      await server.stop();
      await rm(dataDir, { recursive: true });
    }
  },

  async visit({ browser, server, settings }, use, { file }) {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (address = '/') => {
      const context = await browser.newContext({ baseURL: server.url });
      contexts.push(context);
      await context.addInitScript(startWith, settings);
      await context.addInitScript(throwOnViolation);
      // The screenshots, which are no spec, need every pixel.
      if (file.endsWith('.spec.ts')) await context.addInitScript(paintOnDemand, settings);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
