import { join } from 'node:path';
import type { BrowserWindow, Rectangle } from 'electron';
import type { ElectronApi } from './electron-api.ts';
import { onScreen, windowFileIn } from './window-state.ts';

const BACKGROUND = '#0d0d0d';
/** A page that always crashes must not be loaded for ever. */
const MAX_RELOADS = 3;

export function toggleFullScreen(window: BrowserWindow): void {
  window.setFullScreen(!window.isFullScreen());
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

function tendPage(window: BrowserWindow): void {
  const { webContents: page } = window;
  page.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || key !== 'F11') return;
    event.preventDefault();
    if (!isAutoRepeat) toggleFullScreen(window);
  });
  // A page that was replaced in mid-match never says that the match is over.
  page.on('did-navigate', () => {
    page.setBackgroundThrottling(true);
  });
  // The page objects to being left in mid-match, and Electron would then silently refuse to close.
  page.on('will-prevent-unload', (event) => {
    event.preventDefault();
  });
  let revivals = 0;
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || ++revivals > MAX_RELOADS) return;
    // Electron can crash when a page is loaded from inside this event.
    setImmediate(() => {
      if (!window.isDestroyed()) page.reload();
    });
  });
}

/** The app's one window, as it was left. It has no page yet. */
export function openWindow({ app, screen, BrowserWindow }: ElectronApi): BrowserWindow {
  const file = windowFileIn(app.getPath('userData'));
  const state = file.read();
  const fit = (bounds: Rectangle | undefined): Rectangle =>
    onScreen(
      bounds,
      screen.getAllDisplays().map(({ workArea }) => workArea),
      screen.getPrimaryDisplay().workArea,
    );
  const window = new BrowserWindow({
    ...fit(state?.bounds),
    // On macOS `fullscreen: false` would take the full screen button away.
    ...(state?.fullScreen && { fullscreen: true }),
    minWidth: 480,
    minHeight: 360,
    title: 'ArcadeHub',
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: join(app.getAppPath(), 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      // It would fetch dictionaries from the internet.
      spellcheck: false,
    },
  });
  if (state?.maximized && !state.fullScreen) window.maximize();

  screen.on('display-removed', () => {
    if (!window.isDestroyed() && window.isNormal()) window.setBounds(fit(window.getBounds()));
  });
  const remember = (): void => {
    file.write({
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    });
  };
  window.on('close', remember);
  // Windows shuts down without closing the window.
  window.on('session-end', remember);
  tendPage(window);
  return window;
}
