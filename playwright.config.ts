import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/test/chromium.ts';

/**
 * With no GPU, Mesa draws WebGL twice as fast as Chromium's own fallback. The page around it is far
 * cheaper to paint without going through Mesa.
 */
const MESA = [
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
];

const UNWANTED = [
  // Even headless, each window loads its address bar as a web page, for over a second of CPU.
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
  // This list replaces Playwright's own, which these come from.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** For the benchmarks too. */
export const BROWSER = {
  executablePath: findChromium(),
  args: [`--disable-features=${UNWANTED.join()}`, ...(process.platform === 'linux' ? MESA : [])],
};

export default defineConfig({
  testDir: 'client/e2e',
  testMatch: '*.spec.ts',
  // Each test has a server of its own, and one test alone keeps about one core busy.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    // Or every visitor would fetch the whole build in the background.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // A test's page does not live long enough to repay the optimising compilers.
    launchOptions: { ...BROWSER, args: [...BROWSER.args, '--js-flags=--no-turbofan --no-maglev'] },
  },
});
