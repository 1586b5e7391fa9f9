import { defineConfig } from '@playwright/test';

/** `ARCADEHUB_APP=<the executable> npx playwright test --config electron/smoke` */
export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  // The runners have no GPU, and a system scans a new program before its first start.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
