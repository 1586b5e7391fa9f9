import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { scratchFolders } from '../../tools/testing/scratch-folder.ts';
import { loadGame } from './records/games/catalog.ts';
import { call } from './testing/test-player.ts';
import { startTestServer } from './testing/test-server.ts';

// Made by release 1.0.0's server: a match of each game (two archived, one private), a deck, a
// tournament, a persistent room, a ban, a violation and a deleted player; and what it answered.
const FIXTURE = new URL('testing/data-1.0.0/', import.meta.url);
const unpacked = (name) => gunzipSync(readFileSync(new URL(`${name}.gz`, FIXTURE)));
const scratchFolder = scratchFolders();

/** Less the times that asking moves. */
const lasting = (body) =>
  JSON.parse(JSON.stringify(body), (key, value) =>
    ['exportedAt', 'lastActive'].includes(key) ? undefined : value,
  );

test('a data folder of release 1.0.0 opens whole', async () => {
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, 'arcadehub.sqlite'), unpacked('arcadehub.sqlite'));
  cpSync(new URL('replays', FIXTURE), join(DATA_DIR, 'replays'), { recursive: true });
  const server = await startTestServer({ env: { DATA_DIR } });
  try {
    const verified = [];
    for (const { token, path, body: before } of JSON.parse(unpacked('answers.json'))) {
      const { body } = await call(server.url, 'GET', path, { token });
      expect({ path, body }).toMatchObject({ path, body: lasting(before) });
      if (!path.endsWith('/replay')) continue;
      finish(verifyReplay(body, (await loadGame(body.game)).handler.rules));
      verified.push(body.game);
    }
    expect(verified).toEqual(['pong', 'snake', 'mantimon', 'blocks']);
    const login = { body: { username: 'ada', password: 'plum orchard' } };
    expect((await call(server.url, 'POST', '/api/auth/login', login)).status).toBe(200);
  } finally {
    await server.stop();
  }
  expect(server.errors).toEqual([]);
});
