import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { freePort } from '#server/testing/program';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';

const TIMEOUT_MS = 60_000;
/** A machine with no GPU gets WebGL only when it asks for this. */
const SOFTWARE_GRAPHICS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** A prompt from the system's keychain would wait for ever. */
const NO_KEYCHAIN = ['--use-mock-keychain', '--password-store=basic'];
const SETTINGS = { quality: 'low', musicVolume: 0 };

/** The app as a child process. Its fuses shut out Node's inspector, which Playwright's `_electron` needs. */
export class PackagedApp {
  private constructor(
    private readonly process: ChildProcess,
    readonly userData: string,
    private readonly debuggingPort: number,
  ) {}

  /** @param folder gets the app's user data, and what it prints */
  static async start(executable: string, folder: string): Promise<PackagedApp> {
    const userData = join(folder, 'user-data');
    mkdirSync(userData, { recursive: true });
    writeFileSync(join(userData, 'settings.json'), JSON.stringify(SETTINGS));
    const port = await freePort();
    const flags = [
      `--user-data-dir=${userData}`,
      `--remote-debugging-port=${port}`,
      '--enable-logging=stderr',
      '--lang=en-US',
      ...SOFTWARE_GRAPHICS,
      ...NO_KEYCHAIN,
    ];
    const log = openSync(join(folder, 'app.log'), 'w');
    const child = spawn(executable, flags, { stdio: ['ignore', log, log] });
    closeSync(log);
    await new Promise((resolve, reject) => child.once('spawn', resolve).once('error', reject));
    return new PackagedApp(child, userData, port);
  }

  /** Its exit code or the signal that ended it; null while it runs. */
  get ending(): number | string | null {
    return this.process.exitCode ?? this.process.signalCode;
  }

  kill(): void {
    this.process.kill('SIGKILL');
  }

  async window(): Promise<Page> {
    const endpoint = `http://127.0.0.1:${this.debuggingPort}`;
    // Attaching while the window is still being made can hang.
    await expect(async () => {
      expect(this.ending, 'The app has ended: see app.log').toBeNull();
      expect(await (await fetch(`${endpoint}/json/list`)).text()).toContain(DESKTOP_ORIGIN);
    }).toPass({ timeout: TIMEOUT_MS });
    const browser = await chromium.connectOverCDP(endpoint, { timeout: TIMEOUT_MS });
    const pages = browser.contexts().flatMap((context) => context.pages());
    const page = pages.find((one) => one.url().startsWith(DESKTOP_ORIGIN));
    if (!page) throw new Error(`No window shows ${DESKTOP_ORIGIN}.`);
    page.setDefaultTimeout(TIMEOUT_MS);
    // With no GPU, the menus' animations starve everything else.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    return page;
  }
}
