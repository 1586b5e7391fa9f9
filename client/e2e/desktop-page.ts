import { once } from 'node:events';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { build } from 'vite';
import { CONTENT_POLICY } from '../../electron/src/content-policy.ts';
import { BUILD } from './built-server.ts';

const PRELOAD = fileURLToPath(new URL('../../electron/src/preload.ts', import.meta.url));

/** Serves the built client as the app does, and answers the bridge's IPC at `/ipc/<channel>`. */
export async function serveClient(answer: (channel, value) => unknown): Promise<Server> {
  const root = join(BUILD, 'client');
  const server = express()
    .post('/ipc/:channel', express.json({ type: () => true }), async (request, response) => {
      response.json((await answer(request.params.channel, request.body.value)) ?? null);
    })
    .use((_request, response, next) => {
      response.set('Content-Security-Policy', CONTENT_POLICY);
      next();
    })
    .use(express.static(root))
    .use((_request, response) => response.sendFile('index.html', { root }))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page. An event on the window stands for a notice from the main process. */
function fakeElectron(): object {
  function sendSync(channel, value): unknown {
    const request = new XMLHttpRequest();
    request.open('POST', `/ipc/${channel}`, false);
    request.send(JSON.stringify({ value }));
    return JSON.parse(request.responseText);
  }
  const invoke = (channel, value) =>
    fetch(`/ipc/${channel}`, { method: 'POST', body: JSON.stringify({ value }) }).then((response) =>
      response.json(),
    );
  return {
    contextBridge: { exposeInMainWorld: (name, api) => (globalThis[name] = api) },
    ipcRenderer: { sendSync, send: sendSync, invoke, on: addEventListener.bind(globalThis) },
  };
}

/** The real preload, as a script for the start of each page. */
export async function preloadScript(): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: PRELOAD, formats: ['cjs'] },
      rolldownOptions: { external: ['electron'] },
    },
  });
  const run = `((require) => {${output[0].code}})(${fakeElectron.toString()})`;
  return `if (location.protocol === 'http:') ${run};`;
}
