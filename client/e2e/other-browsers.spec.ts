import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { TestPlayer } from '#server/testing/test-player';
import { ROOT } from '../../tools/setup/files.js';
import { BuiltServer } from './built-server.ts';

// Playwright drives only its own builds of these. So a script in a copy of the page plays, and
// writes in its player's bio what it saw.
const TRIPLET = process.arch === 'arm64' ? 'aarch64-linux-gnu' : 'x86_64-linux-gnu';
const BROWSERS = {
  Firefox: (home) => ['/usr/bin/firefox-esr', '--no-remote', '--profile', home],
  WebKit: () => [`/usr/lib/${TRIPLET}/webkit2gtk-4.1/MiniBrowser`],
};

/** Runs in the page. */
function play(account): void {
  localStorage.setItem('arcadehub.account', JSON.stringify(account));
  localStorage.setItem('arcadehub.settings', '{"quality":"low","musicVolume":0}');
  const seen = { frames: 0, errors: [], result: '' };
  globalThis.watchFrame = () => seen.frames++;
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  const timer = setInterval(() => {
    const phase = document.querySelector('[data-phase]')?.dataset.phase;
    [...document.querySelectorAll('button')]
      .find((one) => one.textContent.trim() === 'Ready')
      ?.click();
    if (phase === 'playing') dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp' }));
    seen.result = document.querySelector('dialog .note')?.textContent.trim();
    if (!seen.result) return;
    clearInterval(timer);
    const headers = { Authorization: `Bearer ${account.token}` };
    void fetch('/api/me', {
      method: 'PATCH',
      headers,
      body: JSON.stringify({ bio: JSON.stringify(seen).slice(0, 280) }),
    });
  }, 300);
}

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  test(`a match is played in ${name}`, async () => {
    const isThere = existsSync(commandFor('')[0]) && existsSync('/usr/bin/xvfb-run');
    test.skip(!isThere && !process.env.ARCADEHUB_NO_SKIP, `It needs ${name} and Xvfb.`);
    const home = await mkdtemp(join(tmpdir(), 'arcadehub-browser-'));
    await cp(join(ROOT, 'dist'), join(home, 'dist'), { recursive: true });
    for (const part of ['node_modules', 'package.json'])
      await symlink(join(ROOT, part), join(home, part));
    const [page, script] = ['index.html', 'play.js'].map((file) => join(home, 'dist/client', file));
    await writeFile(
      page,
      (await readFile(page, 'utf8')).replace('<script', '<script src="/play.js"></script><script'),
    );
    await rm(`${page}.gz`, { force: true });
    // Firefox would call its makers.
    await writeFile(
      join(home, 'user.js'),
      'user_pref("network.dns.disabled", true);\nuser_pref("datareporting.policy.dataSubmissionEnabled", false);',
    );
    const server = new BuiltServer(home, {}, join(home, 'dist'));
    await server.start();
    const [ada, bo] = [
      await TestPlayer.signIn(server.url, 'Ada'),
      await TestPlayer.signIn(server.url, 'Bo'),
    ];
    await writeFile(
      script,
      `(${String(play)})(${JSON.stringify({ token: ada.token, username: 'Ada' })})`,
    );
    const { code, socket } = await bo.host({ game: 'pong' });
    socket.send('ready', true);
    const browser = spawn('xvfb-run', ['-a', ...commandFor(home), `${server.url}/room/${code}`], {
      detached: true,
      stdio: 'ignore',
      // WebKit's sandbox cannot start in a container.
      env: { PATH: process.env.PATH, HOME: home, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' },
    });
    try {
      await expect
        .poll(() => socket.state.game?.paddles[1].y ?? 0, { timeout: 120_000 })
        .toBeLessThan(0);
      socket.send('resign');
      const bio = async () => (await ada.call('GET', '/api/me')).body.bio;
      await expect.poll(bio).not.toBe('');
      const seen = JSON.parse(await bio());
      expect(seen).toMatchObject({ errors: [], result: 'Bo resigned.' });
      expect(seen.frames).toBeGreaterThan(0);
    } finally {
      process.kill(-browser.pid, 'SIGTERM');
      await once(browser, 'exit');
      await server.stop();
      await rm(home, { recursive: true, maxRetries: 10 });
    }
  });
}
