import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { countingGame } from '#server/testing/game-package';
import { ADMIN_TOKEN, BuiltServer } from './built-server.ts';
import { preloadScript, serveClient } from './desktop-page.ts';
import { hostedLink, practiseOffline } from './desktop-steps.ts';
import { throwOnViolation } from './fixtures.ts';
import { paintOnDemand } from './painting.ts';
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
import { inspect } from './tour/inspect.ts';

/** Only ever shown. */
const NETWORK_URL = 'http://192.0.2.117:5052';
const NETWORK = [
  { url: 'http://198.51.100.4:5052', adapter: 'Ethernet' },
  { url: NETWORK_URL, adapter: 'Wi-Fi' },
];

/** The main process, played by the test: two real servers, and what the page has asked. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async app({}, use) {
    const app = {
      settings: JSON.stringify({ quality: 'low', musicVolume: 0 }),
      hosting: null,
      links: [],
      heard: [],
    };
    const answers = {
      'read-settings': () => app.settings,
      'save-settings': (text) => (app.settings = text),
      'find-servers': () => [{ name: 'Room 12', url: app.school.url }],
      'take-links': () => app.links.splice(0),
      hosting: () => app.hosting,
      'stop-hosting': () => (app.hosting = null),
      host({ chat, port }) {
        if (!port)
          return { refusal: { code: 'port_in_use', message: '', details: { port: 5050 } } };
        app.hosting = { url: app.hosted.url, network: NETWORK, chat };
        return { hosting: app.hosting };
      },
    };
    const site = await serveClient((channel, value) => {
      app.heard.push([channel, value]);
      return answers[channel]?.(value);
    });
    app.origin = `http://127.0.0.1:${site.address().port}`;
    const folders = await Promise.all([0, 1].map(() => mkdtemp(join(tmpdir(), 'arcadehub-e2e-'))));
    const servers = folders.map((data) => new BuiltServer(data, { ALLOWED_ORIGINS: app.origin }));
    [app.school, app.hosted] = servers;
    try {
      [app.preload] = await Promise.all([preloadScript(), ...servers.map((one) => one.start())]);
      await use(app);
    } finally {
      site.close().closeAllConnections();
      await Promise.all(servers.map((server) => server.stop()));
      await Promise.all(folders.map((folder) => rm(folder, { recursive: true })));
    }
  },
});
test.use({
  contextOptions: { reducedMotion: 'reduce' },
  baseURL: ({ app }, use) => use(app.origin),
});

test('the desktop page picks a server, plays online, hosts, follows a link and plays offline', async ({
  page,
  app,
}) => {
  const { school, hosted } = app;
  const address = new URL(school.url).host;
  await page.addInitScript(app.preload);
  await page.addInitScript(throwOnViolation);
  await page.addInitScript(paintOnDemand, {});
  await page.addInitScript(() => (globalThis.painting = false));
  const faults = [];
  const serversOfToken = new Map();
  page.on('pageerror', (error) => faults.push(error));
  const notePolicyMessage = (message) => {
    if (/script-src|Content Security Policy/.test(message.text())) faults.push(message.text());
  };
  page.on('console', notePolicyMessage);
  page.on('request', (request) => {
    const token = request.headers().authorization;
    const seen = serversOfToken.get(token) ?? new Set();
    if (token) serversOfToken.set(token, seen.add(new URL(request.url()).origin));
  });
  const notify = (notice) => page.evaluate((name) => dispatchEvent(new Event(name)), notice);
  const openLink = (opened) => app.links.push(opened) && notify('links-waiting');
  const lastHeard = (name) => app.heard.findLast(([channel]) => channel === name);
  const dialog = page.getByRole('dialog');

  await test.step('a typed server, and a match on it', async () => {
    await school.pause();
    await page.goto('/');
    await link(page, 'Choose a server').waitFor();
    await link(page, 'Leaderboard').click();
    const field = page.getByLabel('Server address');
    await field.fill(app.origin);
    await field.press('Enter');
    await expect(page.getByText('but not as an ArcadeHub server')).toBeVisible();
    await field.fill(address);
    await field.press('Enter');
    await expect(page).toHaveURL('/leaderboard');

    await playBotInRoom(page, 'pong', 'easy');
    await skipCountdown(page, school);
    await expectSeatsDrawn(page, [0, 1]);
    expect(lastHeard('set-playing')).toEqual(['set-playing', true]);
  });

  await test.step('a link asks before it leaves the match', async () => {
    await openLink({ server: null, path: '/room/ABCDEF' });
    await expect(dialog).toContainText('You would leave the match');
    await button(dialog, 'Cancel').click();
    await expectPhase(page, 'playing');
    await openLink({ server: null, path: '/server' });
    await button(dialog, 'Follow the link').click();
    await expect.poll(() => lastHeard('set-playing')).toEqual(['set-playing', false]);
  });

  await test.step('hosting, on another port than the one in use', async () => {
    await page.getByLabel('Chat', { exact: true }).selectOption('Emotes only');
    await button(page, 'Host a game').click();
    await expect(page.getByRole('alert')).toHaveText('Another program is using port 5050.');
    await expect(page.getByRole('region', { name: 'On this network' })).toContainText('Room 12');
    expect(await inspect(page)).toEqual([]);
    await button(page, `Remove ${address}`).click();
    await button(page, 'Host on port 5052').click();
    expect(await hostedLink(page)).toBe(NETWORK[0].url);
    await page.getByLabel('Network that the others are on').selectOption('Wi-Fi (192.0.2.117)');
    expect(await hostedLink(page)).toBe(NETWORK_URL);
    expect(lastHeard('host')).toEqual(['host', { chat: 'emotes', port: 5052 }]);
    await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
    expect(await inspect(page)).toEqual([]);
    await button(page, 'Open the dashboard').click();
    await expect.poll(() => lastHeard('open-dashboard')).toBeDefined();

    await button(page, 'Play here').click();
    await giveName(page, 'Hosea');
    await link(await openGame(page, 'Pong'), 'New room').click();
    await button(page, 'Create the room').click();
    const shared = page.getByLabel('Room link', { exact: true });
    await expect(shared).toHaveValue(new RegExp(`^${NETWORK_URL}/room/\\w{6}$`));
  });

  await test.step('a link to a server that is not among the recent asks, then joins the room', async () => {
    const inBrowser = await page.context().newPage();
    inBrowser.on('console', notePolicyMessage);
    await inBrowser.goto(`${school.url}/play/pong/room`);
    await giveName(inBrowser, 'Bea');
    await button(inBrowser, 'Create the room').click();
    const appLink = await link(inBrowser, 'Open in the app').getAttribute('href');
    const room = new URL(inBrowser.url()).pathname;
    expect(appLink).toBe(`arcadehub://${address}${room}`);

    await openLink({ server: school.url, path: room });
    await expect(dialog).toContainText('new to you');
    expect(await inspect(page)).toEqual([]);
    await button(dialog, 'Follow the link').click();
    await expect(page).toHaveURL(new RegExp(room));
    await expect(page.getByRole('main')).toContainText(/Bea.*Ada/s);
    await inBrowser.close();
    const tokens = [...serversOfToken.values()].map((origins) => [...origins]);
    expect(tokens).toEqual([[school.url], [hosted.url]]);
  });

  await test.step('settings, Exit, Stop and a lost server', async () => {
    await page.goto('/settings');
    await button(page, 'Full screen on or off').click();
    await page.getByLabel('High contrast').click();
    await expect.poll(() => JSON.parse(app.settings).highContrast).toBe(true);
    expect(lastHeard('toggle-full-screen')).toBeDefined();
    await page.getByLabel('High contrast').click();
    await link(page, 'Back').click();
    await link(page, 'You are hosting').waitFor();
    await button(page, 'Exit').click();
    await button(dialog, 'Keep hosting').click();
    await link(page, 'You are hosting').click();
    await button(page, 'Stop hosting').click();
    await button(dialog, 'Stop hosting').click();
    await button(page, `Remove ${address}`).click();
    expect(app.hosting).toBeNull();
    await notify('hosting-lost');
    await expect(dialog).toContainText('ended unexpectedly');
    await button(dialog, 'Close').click();
    await link(page, 'Back').click();
    expect(lastHeard('exit')).toBeUndefined();
    await button(page, 'Exit').click();
    await expect.poll(() => lastHeard('exit')).toBeDefined();
  });

  await test.step('practice with every server stopped', async () => {
    await Promise.all([school.stop('SIGKILL'), hosted.stop('SIGKILL')]);
    await page.reload();
    await practiseOffline(page);
    await expectSeatsDrawn(page, [0, 1]);
  });
  expect(faults).toEqual([]);
});

test("an added game runs only once the player agrees, and after the app's bridge is locked", async ({
  page,
  app,
}) => {
  const { school } = app;
  await fetch(`${school.adminUrl}/admin/games`, {
    method: 'POST',
    headers: { 'X-ADMIN-TOKEN': ADMIN_TOKEN },
    body: await countingGame(),
  });
  await page.addInitScript(app.preload);
  await page.addInitScript(throwOnViolation);
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/packages/') && fetched.push(request.url()),
  );
  await page.goto('/server?next=/practice/count-up/easy');
  await page.getByLabel('Server address').fill(new URL(school.url).host);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Count Up' })).toContainText(
    'Run it only if you trust',
  );
  expect(fetched).toEqual([]);
  await button(page, 'Download and run').click();
  await page.getByText('Counting').waitFor();
  expect([fetched.length, app.heard.some(([channel]) => channel === 'lock')]).toEqual([1, true]);
});
