import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';
import { hostGame, practiseOffline } from '../../client/e2e/desktop-steps.ts';
import { button, expectSeatsDrawn, giveName, link } from '../../client/e2e/steps.ts';
import { PackagedApp } from './packaged-app.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SCRIPTED_PLAYERS = ['--import', 'tsx', 'server/chaos/smoke-cli.ts'];

const test = base.extend<{ app: PackagedApp }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async app({}, use, { outputDir }) {
    const executable = process.env.ARCADEHUB_APP;
    if (!executable) throw new Error("Set ARCADEHUB_APP to the packaged app's executable.");
    const app = await PackagedApp.start(executable, outputDir);
    await use(app);
    app.kill();
  },
});

test('the packaged app plays offline, hosts a game and exits', async ({ app }) => {
  const page = await app.window();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await test.step('the page has no Node', async () => {
    await link(page, 'Play').waitFor();
    expect(
      await page.evaluate(() => ['require', 'process'].filter((name) => name in globalThis)),
    ).toEqual([]);
  });

  await test.step('a practice match, with no server', async () => {
    await practiseOffline(page);
    await expectSeatsDrawn(page, [0, 1]);
    await page.keyboard.press('Escape');
    await button(page, 'Resign').click();
    await expect(page.getByRole('dialog', { name: 'You lose' })).toBeVisible();
  });

  const server = await test.step('two scripted players play on the hosted server', async () => {
    await page.goto(`${DESKTOP_ORIGIN}/`);
    const url = `http://127.0.0.1:${new URL(await hostGame(page)).port}`;
    expect((await fetch(`${url}/health`)).status).toBe(200);
    await promisify(execFile)(process.execPath, [...SCRIPTED_PLAYERS, url], { cwd: ROOT });
    return url;
  });

  await test.step('the page reaches it too', async () => {
    await button(page, 'Play here').click();
    await giveName(page, 'Hosea');
    await page.locator('a[href="/play/pong/room"]').click();
    await button(page, 'Create the room').click();
    await expect(button(page, 'Ready')).toBeVisible();
  });

  await test.step('Exit stops the app and its server', async () => {
    await page.goto(`${DESKTOP_ORIGIN}/`);
    await button(page, 'Exit').click();
    // The window may be gone before a click is confirmed.
    await button(page, 'Stop and exit')
      .click()
      .catch((error: unknown) => {
        if (!page.isClosed()) throw error;
      });
    await expect.poll(() => app.ending).toBe(0);
    await expect(fetch(`${server}/health`)).rejects.toThrow('fetch failed');
    const log = await readFile(join(app.userData, 'server', 'server.log'), 'utf8');
    expect(log).toContain('The server stopped');
  });
  expect(errors).toEqual([]);
});
