import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { transformFile } from '@swc/core';
import { builtServer } from '#server/testing/built-server';
import { ROOT } from '../../tools/setup/files.js';
import { CONTENT_POLICY } from './content-policy.ts';
import { startApp } from './desktop-app.ts';
import { parseLink } from './links.ts';
import { LocalNetwork } from './local-network.ts';
import { pageBridge } from './page-bridge.ts';
import { parentLink } from './parent-link.ts';

const LAPTOP = { x: 0, y: 30, width: 1440, height: 870 };
const PROJECTOR = { x: 1440, y: 0, width: 1024, height: 768 };

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcadehub-desktop-'));
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true, force: true });
});

const mocks = (...names) => Object.fromEntries(names.map((name) => [name, jest.fn()]));
const emitter = (parts) => Object.assign(new EventEmitter(), parts);
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Emits as Electron does, and tells whether a listener prevented the default. */
function prevented(target, name, details = {}, ...rest) {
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
async function launch({ argv = [], platform = 'linux', displays = [LAPTOP], ...given } = {}) {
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

function put(path, text) {
  mkdirSync(join(folder, path, '..'), { recursive: true });
  writeFileSync(join(folder, path), text);
}
const read = (path) => readFileSync(join(folder, path), 'utf8');

describe('starting', () => {
  test('opens one sandboxed window on the bundled client, and quits with it', async () => {
    const { app, window, protocol, Menu, bridge } = await launch();
    expect(window.options.webPreferences).toEqual({
      preload: join(folder, 'app', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    });
    expect(window.options).not.toHaveProperty('fullscreen');
    expect(window.loadURL.mock.calls).toEqual([['app://arcadehub/']]);
    expect(protocol.registerSchemesAsPrivileged.mock.calls[0][0]).toMatchObject([
      { scheme: 'app', privileges: { standard: true, secure: true } },
    ]);
    expect(app.setAsDefaultProtocolClient).toHaveBeenCalledWith('arcadehub');
    expect(Menu.setApplicationMenu).toHaveBeenCalledWith(null);
    bridge.exit();
    app.emit('window-all-closed');
    expect(app.quit).toHaveBeenCalledTimes(2);
    expect(prevented(app, 'will-quit')).toBe(false);
  });

  test('macOS has a menu for copy, paste and quit', async () => {
    const { Menu } = await launch({ platform: 'darwin' });
    expect(Menu.setApplicationMenu).toHaveBeenCalledWith(
      expect.arrayContaining([{ role: 'appMenu' }, { role: 'editMenu' }]),
    );
  });

  test('a second instance, and a run by the installer, open no window', async () => {
    const second = await launch({ second: true });
    expect(second.app.quit).toHaveBeenCalled();
    const removal = await launch({ installing: true, argv: ['--squirrel-uninstall'] });
    expect(removal.app.removeAsDefaultProtocolClient).toHaveBeenCalledWith('arcadehub');
    expect([second.window, removal.window]).toEqual([undefined, undefined]);
  });
});

describe('the window', () => {
  test('comes back as it was left, and on screen when its display is gone', async () => {
    const displays = [LAPTOP, PROJECTOR];
    const { window } = await launch({ displays });
    expect(window.state.bounds).toEqual({ x: 80, y: 65, width: 1280, height: 800 });
    const bounds = { x: 1500, y: 50, width: 800, height: 600 };
    const centred = { ...bounds, x: 320, y: 165 };
    Object.assign(window.state, { bounds, maximized: true });
    window.emit('close');
    expect((await launch()).window.state).toMatchObject({ bounds: centred, maximized: true });

    Object.assign(window.state, { maximized: false });
    window.emit('close');
    const again = await launch({ displays });
    expect(again.window.state).toMatchObject({ bounds, maximized: false });
    displays.pop();
    again.screen.emit('display-removed');
    expect(again.window.state.bounds).toEqual(centred);

    const huge = { x: -900, y: -50, width: 4000, height: 3000 };
    Object.assign(window.state, { bounds: huge, fullscreen: true });
    window.emit('session-end');
    expect((await launch()).window.state).toMatchObject({ bounds: LAPTOP, fullscreen: true });
  });

  test('F11 and the bridge toggle full screen', async () => {
    const { window, page, bridge } = await launch();
    const press = (input) => prevented(page, 'before-input-event', {}, input);
    press({ type: 'keyDown', key: 'F11' });
    press({ type: 'keyDown', key: 'F11', isAutoRepeat: true });
    expect([press({ type: 'keyUp', key: 'F11' }), press({ type: 'keyDown', key: 'f' })]).toEqual([
      false,
      false,
    ]);
    expect(window.isFullScreen()).toBe(true);
    bridge.toggleFullScreen();
    expect(window.isFullScreen()).toBe(false);
  });

  test('is not throttled during a match, and can still be closed', async () => {
    const { page, bridge } = await launch();
    for (const playing of [true, false, true]) bridge.setPlaying(playing);
    expect(prevented(page, 'will-prevent-unload')).toBe(true);
    page.emit('did-navigate');
    expect(page.setBackgroundThrottling.mock.calls.flat()).toEqual([false, true, false, true]);
  });

  test('loads a crashed page again, but not for ever', async () => {
    const { page } = await launch();
    for (let crash = 0; crash < 9; crash++) page.emit('render-process-gone', {}, { reason: 'oom' });
    await settle();
    expect(page.reload).toHaveBeenCalledTimes(3);
  });
});

describe('the guards', () => {
  const ELSEWHERE = [
    'https://example.org/',
    'file:///notes.txt',
    'app://arcadehub.example.org/',
    'app://arcadehub@example.org/',
    'app://arcadehub:81/',
    'about:blank',
  ];

  test('the page stays in the app, and opens nothing', async () => {
    const { page } = await launch();
    for (const name of ['will-navigate', 'will-frame-navigate', 'will-redirect']) {
      expect(ELSEWHERE.filter((url) => !prevented(page, name, { url }))).toEqual([]);
      expect(prevented(page, name, { url: 'app://arcadehub/play' })).toBe(false);
    }
    expect(prevented(page, 'will-attach-webview')).toBe(true);
    const [[open]] = page.setWindowOpenHandler.mock.calls;
    expect(open({ url: 'app://arcadehub/' })).toEqual({ action: 'deny' });
  });

  test.each([
    ['clipboard-sanitized-write', 'app://arcadehub/', true],
    ['fullscreen', 'app://arcadehub', true],
    ['local-network-access', 'app://arcadehub/', true],
    ['fullscreen', 'https://example.org/', false],
    ['clipboard-read', 'app://arcadehub/', false],
    ['media', 'app://arcadehub/', false],
    ['openExternal', 'app://arcadehub/', false],
  ])('%s for %s is %s', async (permission, requestingUrl, allowed) => {
    const { defaultSession: session } = (await launch()).session;
    const answer = jest.fn();
    session.setPermissionRequestHandler.mock.calls[0][0]({}, permission, answer, { requestingUrl });
    expect(answer.mock.calls).toEqual([[allowed]]);
    const [[check]] = session.setPermissionCheckHandler.mock.calls;
    expect(check(null, permission, requestingUrl)).toBe(allowed);
  });

  test("app:// serves the client's folder and nothing else", async () => {
    put('app/client/index.html', 'page');
    put('app/client/assets/a b.js', 'script');
    put('app/main.js', 'private');
    const [[, serve]] = (await launch()).protocol.handle.mock.calls;
    const get = (path) => serve(new Request(`app://arcadehub${path}`));
    for (const path of ['/', '/room/ABC234?watch', '/players/j.doe', '/players/a%2Fb']) {
      const response = await get(path);
      expect(response.headers.get('Content-Security-Policy')).toBe(CONTENT_POLICY);
      expect(await response.text()).toBe('page');
    }
    const script = await get('/assets/a%20b.js');
    expect(script.headers.get('Content-Type')).toMatch(/^text\/javascript/);
    expect(await script.text()).toBe('script');
    const outside = ['/../main.js', '/..%2Fmain.js', '/assets/..%2F..%2Fmain.js', '/..%5Cmain.js'];
    for (const path of [...outside, '/assets/gone.js', '/assets/', '/assets/%E0', '.org/']) {
      expect([path, (await get(path)).status]).toEqual([path, 404]);
    }
  });

  test("every channel refuses a frame that is not the app's page, and a wrong shape", async () => {
    put('userData/settings.json', '{"volume":1}');
    const { app, window, page, ipc, ipcFrom, ipcMain, handlers, children } = await launch();
    const proper = { host: { chat: 'on' }, 'save-settings': '{}', 'set-playing': true };
    expect([handlers.size, ipcMain.eventNames().length]).toEqual([6, 5]);
    async function tryAll(from, valueOf, refusal) {
      for (const channel of ipcMain.eventNames()) from.send(channel, valueOf(channel));
      for (const channel of handlers.keys()) {
        await expect(from.invoke(channel, valueOf(channel))).rejects.toThrow(refusal);
      }
    }
    for (const junk of [7, null, '[]', '{', { chat: 'loud' }, { chat: 'on', port: 65_536 }]) {
      await tryAll(ipc, () => junk, '✖');
    }
    ipc.send('save-settings', JSON.stringify({ long: 'x'.repeat(300_000) }));
    page.mainFrame.url = 'https://example.org/';
    for (const frame of [null, { url: 'app://arcadehub/' }, page.mainFrame]) {
      await tryAll(ipcFrom(frame), (channel) => proper[channel], 'own page');
      expect(ipcFrom(frame).sendSync('read-settings')).toBeNull();
    }
    expect(read('userData/settings.json')).toBe('{"volume":1}');
    expect([app.quit.mock.calls, page.setBackgroundThrottling.mock.calls]).toEqual([[], []]);
    expect([window.isFullScreen(), children]).toEqual([false, []]);
  });
});

describe('the settings file', () => {
  test('keeps what the page saves, for the next start', async () => {
    const { bridge } = await launch();
    expect(bridge.settings).toBeUndefined();
    bridge.saveSettings('{"language":"es"}');
    expect((await launch()).bridge.settings).toBe('{"language":"es"}');
    expect(readdirSync(join(folder, 'userData'))).toEqual(['settings.json']);
  });

  test.each(['', '{"langu', '[]', 'null', '\0\0\0'])('%j is kept aside', async (text) => {
    for (const name of ['settings', 'window']) put(`userData/${name}.json`, text);
    const { bridge, window } = await launch();
    expect([bridge.settings, window.options.width]).toEqual([undefined, 1280]);
    bridge.saveSettings('{}');
    window.emit('close');
    for (const name of ['settings', 'window']) {
      expect(read(`userData/${name}.json.damaged`)).toBe(text);
    }
  });

  test('a save that fails leaves the old settings', async () => {
    put('userData/settings.json', '\uFEFF{"volume":1}');
    mkdirSync(join(folder, 'userData/settings.json.part'));
    (await launch()).bridge.saveSettings('{"volume":0}');
    expect((await launch()).bridge.settings).toBe('{"volume":1}');
  });
});

describe('links', () => {
  test.each([
    ['room/ABC234', null, '/room/ABC234'],
    ['Room/abc234/?watch=1', null, '/room/abc234?watch=1'],
    ['192.168.1.20:6000/room/ABC234', 'http://192.168.1.20:6000', '/room/ABC234'],
    ['room/room/ABC234', 'http://room:5050', '/room/ABC234'],
    ['[::1]:80/tournament/ABC234/enter', 'http://[::1]', '/tournament/ABC234/enter'],
    ['Example.org/replay/a-7?tls=1&t=2.5', 'https://example.org', '/replay/a-7?t=2.5'],
    ['example.org:8443/room/ABC234?tls=1', 'https://example.org:8443', '/room/ABC234'],
  ])('arcadehub://%s is read', (rest, server, path) => {
    expect(parseLink(`arcadehub://${rest}`)).toEqual({ server, path });
  });

  test.each([
    '',
    'room/ABC',
    'room/ABC234/more',
    'room/ABC234\n',
    'room/ABC234?next=x',
    'example.org/account',
    'example.org/replay/..',
    'example.org:0/room/ABC234',
    'example.org:65536/room/ABC234',
    'me@example.org/room/ABC234',
    `${'a'.repeat(600)}/room/ABC234`,
  ])('bad link %# is refused', (rest) => {
    expect(parseLink(`arcadehub://${rest}`)).toBeUndefined();
  });

  test('reach the page once each, by every way in, also from before it was ready', async () => {
    const link = (code) => `arcadehub://room/${code}`;
    const { app, bridge, window } = await launch({
      argv: ['--flag', 'https://room/NOTONE', link('AAAAAA')],
      beforeReady: (early) => prevented(early, 'open-url', {}, link('CCCCCC')),
    });
    app.emit('second-instance', {}, ['arcadehub', link('DDDDDD')]);
    await settle();
    const heard = [];
    bridge.onLink(({ path }) => heard.push(path.at(-1)));
    await settle();
    expect(heard).toEqual(['A', 'C', 'D']);
    prevented(app, 'open-url', {}, link('EEEEEE'));
    app.emit('second-instance', {}, ['arcadehub']);
    await settle();
    expect(heard).toEqual(['A', 'C', 'D', 'E']);
    expect(window.restore).toHaveBeenCalledTimes(3);
    expect(window.focus).toHaveBeenCalledTimes(3);
  });
});

test('a search keeps only sound answers from the local network', async () => {
  jest.useFakeTimers();
  const from = (address, port, name) => ({ referer: { address }, port, txt: { name } });
  const answers = [
    from('10.0.0.2', 5050, 'Room 4'),
    from('10.0.0.2', 5050, 'Room 4'),
    from('10.0.0.3', 80, `\u202e${'x'.repeat(99)}`),
    from('10.0.0.4', 5050, 7),
    from('10.0.0.5', 0, 'No port'),
    from('example.org/', 5050, 'No address'),
    {},
  ];
  const { bridge, bonjour } = await launch({ answers });
  const searches = Promise.all([bridge.findServers(), bridge.findServers()]);
  bonjour.server.mdns.emit('error', new Error('EACCES'));
  await jest.runAllTimersAsync();
  expect((await searches)[1]).toEqual([
    { name: '10.0.0.4', url: 'http://10.0.0.4:5050' },
    { name: 'Room 4', url: 'http://10.0.0.2:5050' },
    { name: 'x'.repeat(40), url: 'http://10.0.0.3' },
  ]);
  expect(bonjour.destroy).toHaveBeenCalledTimes(1);
});

describe('hosting', () => {
  const started = {
    type: 'started',
    url: 'http://localhost:5050',
    networkUrls: ['http://10.0.0.2:5050'],
    adminUrl: 'http://127.0.0.1:1',
    adminToken: 'not for the page',
  };
  const hosting = { url: started.url, networkUrl: started.networkUrls[0], chat: 'off' };

  /** Up to the point where the fake child has been forked. */
  async function beginHosting(options) {
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
    const desktop = await launch(options);
    const answer = desktop.bridge.host({ chat: 'off' });
    await settle();
    return { ...desktop, answer, child: desktop.children[0] };
  }

  test("runs one server, announced, with none of the user's settings, and tells of its loss", async () => {
    const env = { DB_URL: 'postgres://mine', NODE_OPTIONS: '--inspect', SystemRoot: 'C:\\Windows' };
    const { bridge, answer, child, utilityProcess, bonjour, powerSaveBlocker } = await beginHosting(
      { env },
    );
    const twice = bridge.host({ chat: 'on' });
    child.emit('message', 'ready');
    child.emit('message', started);
    expect([await answer, await twice]).toEqual([{ hosting }, { hosting }]);
    expect(await bridge.hosting()).toEqual(hosting);
    expect(utilityProcess.fork.mock.calls).toEqual([
      [
        join(folder, 'app', 'hosted-server.js'),
        [`--data=${join(folder, 'userData', 'server')}`, '--port=5050', '--chat=off'],
        expect.objectContaining({ env: { SystemRoot: 'C:\\Windows' } }),
      ],
    ]);
    expect(bonjour.publish.mock.calls).toMatchObject([[{ type: 'arcadehub', port: 5050 }]]);

    const lost = jest.fn();
    bridge.onHostingLost(lost);
    child.emit('exit', 1);
    await settle();
    expect(lost.mock.calls).toEqual([[]]);
    expect(await bridge.hosting()).toBeNull();
    expect(bonjour.unpublishAll).toHaveBeenCalledTimes(1);
    expect(powerSaveBlocker.stop).toHaveBeenCalledWith(7);
    await expect(bridge.openDashboard()).rejects.toThrow('No game is being hosted');
  });

  test('a stop that was asked for is no loss, and ends a stuck server at the deadline', async () => {
    const { bridge, answer, child } = await beginHosting();
    child.emit('message', started);
    await answer;
    const lost = jest.fn();
    bridge.onHostingLost(lost);
    const stopped = bridge.stopHosting();
    await jest.advanceTimersByTimeAsync(11_000);
    expect([child.postMessage.mock.calls, child.kill.mock.calls]).toEqual([[['stop']], []]);
    await jest.advanceTimersByTimeAsync(1000);
    await stopped;
    expect(child.kill).toHaveBeenCalled();
    child.emit('exit', 1);
    await settle();
    expect(lost).not.toHaveBeenCalled();
  });

  test('a server that crashes or hangs while starting is refused with the cause', async () => {
    const crash = await beginHosting();
    crash.child.stderr.write('loader.js:1\nError: bcrypt is missing\n    at load\n');
    await settle();
    crash.child.emit('exit', 1);
    expect(await crash.answer).toMatchObject({
      refusal: { code: 'host_failed', details: { problem: 'Error: bcrypt is missing' } },
    });
    const hang = await beginHosting();
    await jest.runAllTimersAsync();
    expect((await hang.answer).refusal.details.problem).toMatch('too long');
    expect(hang.child.kill).toHaveBeenCalled();
  });

  test('a quit does not wait for a start that hangs', async () => {
    const { app, child } = await beginHosting();
    const exited = once(app, 'exited');
    child.kill.mockImplementation(() => child.emit('exit', 1));
    expect(prevented(app, 'will-quit')).toBe(true);
    await jest.advanceTimersByTimeAsync(12_000);
    await exited;
    expect(child.kill).toHaveBeenCalled();
  });

  test("in a utility process the server talks over Electron's port", async () => {
    const parentPort = emitter(mocks('postMessage'));
    const link = parentLink(emitter({ parentPort }));
    link.report(started);
    expect(parentPort.postMessage).toHaveBeenCalledWith(started);
    parentPort.emit('message', { data: 'stop' });
    await expect(link.stopAsked).resolves.toBeUndefined();
  });

  describe('with the real server', () => {
    const running = [];
    afterEach(() => {
      for (const child of running.splice(0)) child.kill('SIGKILL');
    });

    /** Around the suite's compiled server, which starts in a fraction of the sources' time. */
    async function stageServer() {
      const built = await builtServer();
      put('app/package.json', readFileSync(join(built, 'package.json')));
      symlinkSync(join(built, 'server'), join(folder, 'app/server'), 'junction');
      symlinkSync(join(ROOT, 'node_modules'), join(folder, 'app/node_modules'), 'junction');
      const jsc = { target: 'es2023', rewriteRelativeImportExtensions: true };
      for (const name of ['hosted-server', 'parent-link', 'host-report']) {
        const source = join(ROOT, 'electron/src', `${name}.ts`);
        put(`app/${name}.js`, (await transformFile(source, { jsc })).code);
      }
    }

    function forkReal(entry, args, { env }) {
      const child = fork(entry, args, { env, execArgv: [], silent: true });
      running.push(child);
      return Object.assign(child, { postMessage: (message) => child.send(message) });
    }

    test('a port in use is refused; a free one serves, opens the dashboard and stops on quit', async () => {
      await stageServer();
      const options = { fork: forkReal, hostAddress: '127.0.0.1', env: process.env };
      const { app, bridge, shell, children, bonjour } = await launch(options);
      const squatter = createServer().listen(0, '127.0.0.1').unref();
      await once(squatter, 'listening');
      const { port } = squatter.address();
      expect(await bridge.host({ chat: 'on', port })).toMatchObject({
        refusal: { code: 'port_in_use', details: { port } },
      });
      squatter.close();
      expect([await bridge.hosting(), bonjour.publish.mock.calls]).toEqual([null, []]);

      const { url } = (await bridge.host({ chat: 'emotes', port: 0 })).hosting;
      expect(await (await fetch(`${url}/api/server`)).json()).toMatchObject({ chat: 'emotes' });
      expect(await bridge.openDashboard()).toBeUndefined();
      const [[address]] = shell.openExternal.mock.calls;
      const [, admin, jwt] = /^(http:\/\/127\.0\.0\.1:\d+\/admin)#jwt=(.+)$/.exec(address);
      expect(address).not.toContain(read('userData/server/admin-token').trim());
      const headers = { Authorization: `Bearer ${jwt}` };
      expect((await fetch(`${admin}/server`, { headers })).status).toBe(200);

      expect(prevented(app, 'will-quit')).toBe(true);
      await once(app, 'exited');
      expect(children.map(({ exitCode }) => exitCode)).toEqual([1, 0]);
      expect(read('userData/server/server.log')).toContain('The server stopped');
      expect(read('userData/server/server.previous.log')).toContain('is in use');
      expect(bonjour.unpublishAll).toHaveBeenCalled();
    });
  });
});
