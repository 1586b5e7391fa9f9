import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { transformFile } from '@swc/core';
import { builtServer } from '#server/testing/built-server';
import { ROOT } from '../../tools/setup/files.js';
import { parentLink } from './parent-link.ts';
import {
  emitter,
  folder,
  launch,
  mocks,
  prevented,
  put,
  read,
  settle,
} from './testing/fake-electron.ts';

describe('hosting', () => {
  const started = {
    type: 'started',
    url: 'http://localhost:5050',
    network: [{ url: 'http://10.0.0.2:5050', adapter: 'Wi-Fi' }],
    adminUrl: 'http://127.0.0.1:1',
    adminToken: 'not for the page',
  };
  const hosting = { url: started.url, network: started.network, chat: 'off' };

  /** Up to the point where the fake child has been forked. */
  async function beginHosting(options) {
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
    const desktop = await launch(options);
    const answer = desktop.bridge.host({ chat: 'off' });
    await settle();
    return { ...desktop, answer, child: desktop.children[0] };
  }

  test('a page that runs an added game cannot host or read the host', async () => {
    const { bridge, children } = await launch();
    await bridge.lock();
    await expect(bridge.host({ chat: 'on' })).rejects.toThrow();
    await expect(bridge.hosting()).rejects.toThrow();
    expect(children).toEqual([]);
  });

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
      for (const name of ['server', 'shared']) {
        symlinkSync(join(built, name), join(folder, 'app', name), 'junction');
      }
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
