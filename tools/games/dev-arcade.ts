import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync, watch } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { Router } from 'express';
import pLimit from 'p-limit';
import { pino } from 'pino';
import { withDatabase } from '#server/cli/games';
import { startServer, SUBJECTS } from '#server/main';
import { databaseOptionsOf } from '#server/platform/database/database';
import { parseSettings } from '#server/platform/settings/settings';
import { readPackage, removePackage, storePackage } from '#server/records/games/packages';
import { packGame } from './bundle.ts';

/** An editor saves in several steps, and the server takes a second to notice a package. */
const SETTLE_MS = { editor: 100, server: 1200 };

/** The two seats are on two ports, so that each has a sign-in of its own. */
const PAGE = `<!doctype html><html lang="en"><title>Two seats</title>
<body style="display:grid;grid:auto 1fr/1fr 1fr;gap:2px;height:100vh;margin:0;background:#222;color:#fff">
<pre role="status" style="grid-column:1/3;margin:0;white-space:pre-wrap"></pre>
<iframe title="First seat" style="width:100%;height:100%;border:0"></iframe>
<iframe title="Second seat" style="width:100%;height:100%;border:0"></iframe>
<script type="module">
const post = async (path, body, token) =>
  (await fetch(path, { method: 'POST', body: JSON.stringify(body), headers: token && { Authorization: 'Bearer ' + token } })).json();
new EventSource('/dev/builds').onmessage = async ({ data }) => {
  const { game, seats, secondPort, problem = '' } = JSON.parse(data);
  document.querySelector('pre').textContent = problem;
  if (!game) return;
  const number = Math.floor(Math.random() * 1e4);
  const accounts = await Promise.all(['Left ', 'Right '].map((side) => post('/api/auth/guest', { username: side + number })));
  const { code } = await post('/api/rooms', { game, maxPlayers: seats, bots: Math.max(0, seats - 2) }, accounts[0].token);
  document.querySelectorAll('iframe').forEach((frame, index) => {
    const account = JSON.stringify({ token: accounts[index].token, username: accounts[index].player.username });
    const room = '/room/' + code + (index < seats ? '' : '?watch=1');
    frame.src = '//' + location.hostname + ':' + [location.port, secondPort][index] +  '/dev/seat?' + new URLSearchParams({ account, room });
  });
};
</script>`;
const SEAT = `<!doctype html><script>
const query = new URLSearchParams(location.search);
localStorage.setItem('arcadehub.account', query.get('account'));
location.replace(location.origin + query.get('room'));
</script>`;

/** Serves an arcade with the game in this folder, for this computer alone, and packs it again at each change. */
export async function serveForDevelopment(folder: string): Promise<void> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'arcadehub-dev-'));
  const settings = parseSettings({
    DATA_DIR,
    HOST: '127.0.0.1',
    PORT: process.env.PORT,
    ADMIN_PORT: '0',
  });
  const builds = new EventEmitter<{ done: [] }>();
  let latest = {};
  const pages = Router()
    .use((request, response, next) => {
      const policy = String(response.get('Content-Security-Policy')).replace(
        /frame-ancestors[^;]*/,
        'frame-ancestors localhost:* 127.0.0.1:*',
      );
      response
        .set('Content-Security-Policy', request.path.startsWith('/dev') ? '' : policy)
        .removeHeader('X-Frame-Options');
      next();
    })
    .get('/dev', (_, response) => response.send(PAGE))
    .get('/dev/seat', (_, response) => response.send(SEAT))
    .get('/dev/builds', (_, response) => {
      const tell = (): void => void response.write(`data: ${JSON.stringify(latest)}\n\n`);
      response.type('text/event-stream').on('close', () => builds.off('done', tell));
      builds.on('done', tell);
      tell();
    });
  const server = await startServer(settings, { logger: pino({ level: 'warn' }), before: [pages] });

  const relay = createServer((socket) => {
    pipeline(
      socket,
      connect(Number(new URL(server.addresses.local).port), '127.0.0.1'),
      socket,
      () => undefined,
    );
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const secondPort = (relay.address() as AddressInfo).port;

  const turns = pLimit(1);
  async function rebuild(): Promise<void> {
    await setTimeout(SETTLE_MS.editor);
    if (turns.pendingCount > 0) return;
    try {
      const game = await readPackage(await packGame(folder));
      await withDatabase(databaseOptionsOf(settings, SUBJECTS), async (database) => {
        // Its title may have changed, which would otherwise make it another game.
        await removePackage(database, game.manifest.id).catch(() => undefined);
        await storePackage(database, game);
      });
      await setTimeout(SETTLE_MS.server);
      const { minPlayers, maxPlayers } = game.manifest.metadata;
      latest = {
        secondPort,
        game: game.manifest.id,
        seats: Math.min(maxPlayers, Math.max(2, minPlayers)),
      };
      console.log(`Play it at ${server.addresses.local}/dev`);
    } catch (error) {
      latest = { problem: stripVTControlCharacters(String(error)) };
      console.error(String(error));
    }
    builds.emit('done');
  }
  for (const part of ['rules', 'server', 'client', 'funday-plugin.json'])
    watch(join(folder, part), { recursive: true }, () => void turns(rebuild));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(
      signal,
      () =>
        void server.stop().finally(() => {
          rmSync(DATA_DIR, { recursive: true });
          process.exit();
        }),
    );
  }
  await turns(rebuild);
}
