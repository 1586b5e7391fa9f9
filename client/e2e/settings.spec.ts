import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, link } from './steps.ts';

const KEY = 'arcadehub.settings';

test.use({ settings: {} });

test('settings apply at once, last over a reload and survive damage', async ({ visit }) => {
  const page = await visit();
  const root = page.locator('html');
  const reports = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/telemetry')) reports.push(request.postDataJSON());
  });
  const fail = (kind) =>
    page.evaluate((name) => {
      const error = Object.assign(new Error('Ada'), { name });
      dispatchEvent(new ErrorEvent('error', { error }));
      document.dispatchEvent(new Event('visibilitychange'));
    }, kind);

  expect(await link(page, 'Settings').boundingBox()).toMatchObject({ y: 400, height: 56 });
  await link(page, 'Settings').click();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0.4');

  await fail('Before');
  await page.getByRole('switch', { name: 'Share performance reports' }).check();
  const answer = page.waitForResponse('**/api/telemetry');
  await expect(async () => {
    await fail('After');
    expect(reports).not.toEqual([]);
  }).toPass();
  expect((await answer).status()).toBe(200);
  expect(reports[0]).toMatchObject({ screen: 'settings', errors: [{ kind: 'After' }] });
  expect(JSON.stringify(reports)).not.toMatch(/Ada|Before/);

  await page.getByRole('switch', { name: 'High contrast' }).check();
  await page.getByRole('switch', { name: 'Reduced motion' }).check();
  await page.getByRole('slider', { name: 'Font size' }).press('End');
  await expect(root).toHaveCSS('font-size', '36px');
  await page.getByRole('radio', { name: 'Español' }).click();
  await expect(root).toHaveAttribute('lang', 'es');
  await page.reload();
  await expect(page.getByRole('switch', { name: 'Alto contraste' })).toBeChecked();
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await expect(root).toHaveCSS('font-size', '36px');

  await page.evaluate((key) => {
    localStorage.setItem(key, '{"fontSize":900,"highContrast":true,"later":1}');
  }, KEY);
  await page.reload();
  await expect(root).toHaveAttribute('data-contrast', 'high');
  await expect(root).toHaveCSS('font-size', '16px');
  await button(page, 'Reset to defaults').click();
  await button(page.getByRole('dialog'), 'Reset').click();
  await expect(root).toHaveAttribute('data-contrast', 'normal');
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"later":1}');
});

test('sound starts at the first gesture, and the music loops with no seam', async ({ visit }) => {
  const page = await visit();
  await page.evaluate(() => {
    window.started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.started.push(this);
      start.call(this);
    };
  });
  await link(page, 'Settings').click();
  await page.waitForFunction(() => window.started.some(({ loop }) => loop));
  await page.getByRole('radio', { name: 'Low' }).click();
  await page.waitForFunction(() => window.started.some(({ loop }) => !loop));

  const heard = await page.evaluate(async () => {
    const { buffer } = window.started.find(({ loop }) => loop);
    const { length: seam, sampleRate } = buffer;
    const context = new OfflineAudioContext(2, seam + sampleRate, sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.connect(context.destination);
    source.start();
    const rendered = await context.startRendering();
    const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return [0, 1].map((channel) => {
      const samples = rendered.getChannelData(channel);
      const around = samples.subarray(seam - 200, seam + 200);
      const steps = around.slice(1).map((sample, i) => Math.abs(sample - around[i]));
      const windows = Array.from({ length: Math.floor(samples.length / 1000) }, (_, i) =>
        peak(samples.subarray(i * 1000, (i + 1) * 1000)),
      );
      const [seamStep] = steps.slice(199);
      steps[199] = 0;
      return {
        peak: peak(windows),
        quietest: Math.min(...windows),
        seamStep,
        nearStep: peak(steps),
      };
    });
  });
  for (const { peak, quietest, seamStep, nearStep } of heard) {
    expect(peak).toBeGreaterThan(0.5);
    expect(peak).toBeLessThan(1);
    expect(quietest).toBeGreaterThan(0.01);
    expect(seamStep).toBeLessThanOrEqual(nearStep);
  }

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.waitForFunction(() => window.started[0].context.state === 'suspended');
});
