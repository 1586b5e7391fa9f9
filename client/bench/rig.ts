import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { BROWSER } from '../../playwright.config.ts';
import { BuiltServer } from '../e2e/built-server.ts';

export interface Rig {
  browser: Browser;
  /** Where the browser finds the server. */
  url: string;
}

/** Lends a fresh built server, and the Chromium of the browser tests. */
export async function withRig(use: (rig: Rig) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(BROWSER);
  const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-bench-'));
  const server = new BuiltServer(dataDir);
  try {
    await server.start();
    await use({ browser, url: server.url });
  } finally {
    await browser.close();
    await server.stop();
    await rm(dataDir, { recursive: true });
  }
}
