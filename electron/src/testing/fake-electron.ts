import { EventEmitter } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, jest } from '@jest/globals';
import { startApp } from '../desktop-app.ts';
import { LocalNetwork } from '../local-network.ts';
import { pageBridge } from '../page-bridge.ts';

export const LAPTOP = { x: 0, y: 30, width: 1440, height: 870 };
export const PROJECTOR = { x: 1440, y: 0, width: 1024, height: 768 };

/** Each test's own, in place of the user's folders. */
export let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcadehub-desktop-'));
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true, force: true });
});

export const mocks = (...names) => Object.fromEntries(names.map((name) => [name, jest.fn()]));
export const emitter = (parts) => Object.assign(new EventEmitter(), parts);
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Emits as Electron does, and tells whether a listener prevented the default. */
export function prevented(target, name, details = {}, ...rest) {
  const event = { ...details, preventDefault: jest.fn() };
  target.emit(name, event, ...rest);
  return event.preventDefault.mock.calls.length > 0;
}

function fakeWindow(options, renderer) {
  const { x, y, width, height, fullscreen = false } = options;
  const state = { bounds: { x, y, width, height }, fullscreen, maximized: false, gone: false };
  return emitter({
    options,
    state,
    ...mocks('focus', 'restore'),
    webContents: emitter({
      ...mocks('setWindowOpenHandler', 'setBackgroundThrottling', 'reload'),
      mainFrame: { url: 'app://arcadehub/' },
      send: (channel) => renderer.emit(channel, { sender: 'not for the page' }),
    }),
    loadURL: jest.fn(async () => undefined),
    getBounds: () => state.bounds,
    getNormalBounds: () => state.bounds,
    setBounds: (bounds) => (state.bounds = bounds),
    maximize: () => (state.maximized = true),
    setFullScreen: (on) => (state.fullscreen = on),
    isMaximized: () => state.maximized,
    isFullScreen: () => state.fullscreen,
    isNormal: () => !state.maximized && !state.fullscreen,
    isMinimized: () => true,
    isDestroyed: () => state.gone,
  });
}

/** Runs the main process on a fake Electron and a fake network, with the real preload's bridge. */
export async function launch({
  argv = [],
  platform = 'linux',
  displays = [LAPTOP],
  ...given
} = {}) {
  const renderer = new EventEmitter();
  const handlers = new Map();
  const children = [];
  let window;
  let ready = false;
  const whileReady = (wanted, call) =>
    jest.fn((...values) => {
      if (ready !== wanted) throw new Error(`Called ${ready ? 'after' : 'before'} ready`);
      return call?.(...values);
    });
  const app = emitter({
    ...mocks('quit', 'setAsDefaultProtocolClient', 'removeAsDefaultProtocolClient'),
    exit: () => app.emit('exited'),
    isPackaged: true,
    requestSingleInstanceLock: () => !given.second,
    getPath: (name) => join(folder, name),
    getAppPath: () => join(folder, 'app'),
    async whenReady() {
      await given.beforeReady?.(app);
      ready = true;
    },
  });
  const electron = {
    app,
    BrowserWindow: whileReady(true, (options) => {
      window = fakeWindow(options, renderer);
      app.emit('web-contents-created', {}, window.webContents);
      return window;
    }),
    ipcMain: emitter({ handle: (channel, handler) => handlers.set(channel, handler) }),
    Menu: { ...mocks('setApplicationMenu'), buildFromTemplate: (template) => template },
    powerSaveBlocker: { ...mocks('stop'), start: () => 7 },
    protocol: { registerSchemesAsPrivileged: whileReady(false), handle: whileReady(true) },
    screen: emitter({
      getAllDisplays: () => displays.map((workArea) => ({ workArea })),
      getPrimaryDisplay: () => ({ workArea: displays[0] }),
    }),
    session: { defaultSession: mocks('setPermissionRequestHandler', 'setPermissionCheckHandler') },
    shell: mocks('openExternal'),
    utilityProcess: {
      fork: jest.fn((...values) => {
        const child =
          given.fork?.(...values) ??
          emitter({ ...mocks('postMessage', 'kill'), stderr: new PassThrough() });
        children.push(child);
        return child;
      }),
    },
  };
  const bonjour = {
    ...mocks('publish', 'unpublishAll', 'destroy'),
    server: { mdns: new EventEmitter() },
    find(_query, hear) {
      given.answers.forEach(hear);
      return mocks('update', 'stop');
    },
  };
  await startApp(electron, {
    process: { argv: ['arcadehub', ...argv], platform, env: given.env ?? {} },
    installing: given.installing ?? false,
    network: new LocalNetwork(() => bonjour),
    hostAddress: given.hostAddress,
  });

  function ipcFrom(senderFrame) {
    const send = (channel, value) => {
      const event = { senderFrame };
      electron.ipcMain.emit(channel, event, value);
      return event.returnValue;
    };
    return {
      send,
      sendSync: send,
      invoke: async (channel, value) => handlers.get(channel)({ senderFrame }, value),
      on: (channel, listener) => renderer.on(channel, listener),
    };
  }
  const page = window?.webContents;
  const ipc = ipcFrom(page?.mainFrame);
  const bridge = page && pageBridge(ipc);
  return { ...electron, window, page, ipc, ipcFrom, bridge, handlers, bonjour, children };
}

export function put(path, text) {
  mkdirSync(join(folder, path, '..'), { recursive: true });
  writeFileSync(join(folder, path), text);
}
export const read = (path) => readFileSync(join(folder, path), 'utf8');
