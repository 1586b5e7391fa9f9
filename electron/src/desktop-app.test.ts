import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { CONTENT_POLICY } from './content-policy.ts';
import { parseLink } from './links.ts';
import {
  folder,
  LAPTOP,
  launch,
  prevented,
  PROJECTOR,
  put,
  read,
  settle,
} from './testing/fake-electron.ts';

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
    expect([handlers.size, ipcMain.eventNames().length]).toEqual([7, 5]);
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
