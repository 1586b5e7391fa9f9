import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/test/chromium.ts';

export default defineConfig({
  testDir: 'client/e2e',
  testMatch: '*.spec.ts',
  // Matches run in real time, so a second browser would only starve the first of frames.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    // Or every visitor would fetch the whole build in the background.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // With no GPU, Mesa draws WebGL twice as fast as Chromium's own fallback. The page around
      // it is far cheaper to paint without going through Mesa.
      args:
        process.platform === 'linux'
          ? [
              '--use-angle=gl-egl',
              '--ignore-gpu-blocklist',
              '--enable-gpu',
              '--disable-gpu-compositing',
              '--disable-gpu-rasterization',
            ]
          : [],
    },
  },
});
