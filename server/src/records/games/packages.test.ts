import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { builtServer } from '#server/testing/built-server';
import { countingGame } from '#server/testing/game-package';
import { COUNTDOWN_MS, pass, playTwo, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { addPackage, readPackage, storePackage } from './packages.ts';

const ADMIN_TOKEN = 'a-token-for-these-tests';
const idsAt = async (server) => (await server.get('/api/games')).body.games.map(({ id }) => id);
const file = (name, body = 'x', type = 'file') => ({
  header: { name, size: body.length, type, linkname: '/etc/passwd' },
  body,
});

async function upload(server, body) {
  const answer = await fetch(`${server.adminUrl}/admin/games`, {
    method: 'POST',
    headers: { 'X-ADMIN-TOKEN': ADMIN_TOKEN },
    body,
  });
  return answer.json();
}

describeOnEachDatabase('an added game', (context) => {
  test('is played at once, and a match finishes on its own version through an upgrade, a removal and a restart', async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password, ADMIN_TOKEN };
    let server = await startTestServer({ env });
    try {
      const { hash } = await upload(server, await countingGame());
      const { ada, bo, adaSocket } = await playTwo(server, { game: 'count-up' });
      adaSocket.send('action', { input: { add: 1 } });
      await pass(server, 1000, adaSocket);
      const upgrade = await upload(server, await countingGame({ goal: 9 }));
      const { socket } = await (await server.signIn()).host({ game: 'count-up' });
      expect([adaSocket.state.package, socket.state.package]).toEqual([hash, upgrade.hash]);
      await server.admin('/admin/games/count-up/remove', {});
      expect(await idsAt(server)).not.toContain('count-up');

      await server.stop();
      server = await startTestServer({ env });
      const [back] = await Promise.all(
        [ada, bo].map(({ username, token }) =>
          new TestPlayer(server.url, username, token).enter('/api/me/rejoin'),
        ),
      );
      await back.phase('countdown');
      await pass(server, COUNTDOWN_MS, back);
      back.send('action', { input: { add: 1 } });
      await pass(server, 100, back);
      expect(await resultAt(back)).toMatchObject({
        package: hash,
        rated: true,
        players: [{ score: 3, eloAfter: 1016 }, {}],
      });
      const script = await fetch(`${server.url}/api/packages/${hash}/index.js`);
      expect([script.headers.get('Content-Type'), await script.text()]).toEqual([
        'text/javascript; charset=utf-8',
        expect.stringContaining('count >= 3'),
      ]);
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });

  test('that breaks is left out with a note, and one whose check never ends is not added', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    const endless = await readPackage(await countingGame({ code: 'for (;;);' }));
    await expect(addPackage(database, endless, 1)).rejects.toThrow('took over 1 s');
    await storePackage(
      database,
      await readPackage(await countingGame({ code: 'throw new Error("No.")' })),
    );
    const { dataDir, url, user, password } = options;
    const server = await startTestServer({
      env: { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password },
    });
    try {
      expect((await server.admin('/admin/games')).body).toMatchObject({
        playable: await idsAt(server),
        broken: [{ id: 'count-up', problem: expect.stringContaining('No.') }],
      });
      expect(server.errors).toEqual([expect.stringContaining('A game is left out')]);
    } finally {
      await server.stop();
    }
  });
});

describe('a package', () => {
  const server = useTestServer({ env: { ADMIN_TOKEN } });

  test('is refused with the cause, and changes nothing', async () => {
    await upload(server(), await countingGame());
    const before = (await server().get('/api/catalogue')).body;
    const random =
      'const { view } = exports.default.rules; exports.default.rules.apply = (state, { type }) => { state.luck = Math.random(); state.over = type !== "input" };';
    for (const [changes, cause] of [
      [{ kit: 2 }, 'needs kit 2'],
      [{ id: 'pong' }, "taken by the server's own"],
      [{ title: 'Another' }, 'taken by Count Up'],
      [{ entries: [file('package/../../evil.js')] }, 'outside its folder'],
      [{ entries: [file('/etc/evil')] }, 'outside its folder'],
      [{ entries: [file('package/link', '', 'symlink')] }, 'is a link'],
      [{ entries: [file('package/big', randomBytes(17 * 1024 * 1024))] }, 'over 16 MB'],
      [
        { entries: [file('package/zeros', Buffer.alloc(65 * 1024 * 1024))] },
        'unpacks to over 64 MB',
      ],
      [{ code: random }, 'fails the "'],
      [{ code: 'process.exit()' }, 'ended the process'],
    ])
      expect((await upload(server(), await countingGame(changes))).error.message).toContain(cause);
    for (const body of ['', 'not a package', (await countingGame()).subarray(0, 200)])
      expect((await upload(server(), body)).error.code).toBe('bad_package');
    expect((await server().get('/api/catalogue')).body).toEqual(before);
  });

  test('has quick match, and tournaments among its bots', async () => {
    await upload(server(), await countingGame());
    const [ada, bo] = [await server().signIn(), await server().signIn()];
    const queues = await Promise.all(
      [ada, bo].map((player) => player.enter('/api/queue', { game: 'count-up' })),
    );
    await (
      await Promise.all([ada.takeSeat(queues[0]), bo.takeSeat(queues[1])])
    )[0].phase('countdown');
    const path = `/api/tournaments/${(await ada.post('/api/tournaments', { name: 'Cup', game: 'count-up' })).body.code}`;
    await ada.post(`${path}/bots`, { count: 2 });
    await ada.post(`${path}/start`);
    await until(
      async () => (await server().get(path)).body.matches[0].games.length === 1,
      'the final',
    );
  });
});

describeOnEachDatabase('the command line', (context) => {
  test('asks before it adds a game, which a running server then takes up', async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password };
    const server = await startTestServer({ env });
    const command = join(await builtServer(), 'server/src/cli/arcadehub.js');
    function run(...words) {
      const running = promisify(execFile)(process.execPath, [command, ...words], {
        env,
        cwd: dataDir,
      });
      running.child.stdin.end();
      return running.catch((failure) => failure).then(({ stdout, stderr }) => stdout + stderr);
    }
    try {
      await writeFile(join(dataDir, 'count-up.tgz'), await countingGame());
      expect(await run('game', 'add', 'count-up.tgz')).toMatch(
        /code that will run on this server.*Nothing was added/s,
      );
      expect(await run('game', 'add', 'count-up.tgz', '--yes')).toContain('Added Count Up 3.0.0');
      await until(
        async () => (await pass(server, 1000), (await idsAt(server)).includes('count-up')),
        'the game',
      );
      if (url) return;
      expect(await run('game', 'list')).toMatch(/^count-up +3.0.0 +added +Count Up$/m);
      expect(await run('add', 'foo')).toContain("unknown command 'add'");
    } finally {
      await server.stop();
    }
  });
});
