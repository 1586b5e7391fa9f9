import { execFile } from 'node:child_process';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import { builtServer } from '#server/testing/built-server';
import { ServerProcess } from '#server/testing/server-process';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { parseSettings } from '../settings/settings.ts';
import { lockDatabase } from './database.ts';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

async function serverOn({ dataDir, url }) {
  const server = await ServerProcess.create({ DATA_DIR: dataDir, DB_URL: url });
  cleanUps.push(() => server.kill());
  return server;
}

async function lock({ dataDir, url }, port, REDIS_URL) {
  const held = await lockDatabase(
    parseSettings({ DATA_DIR: dataDir, DB_URL: url, REDIS_URL }),
    port,
  );
  cleanUps.push(() => held.release());
  return held;
}

/** It is never connected to. */
const REDIS = 'redis://127.0.0.1:1';

describeOnEachDatabase('a second server', (context) => {
  test('is refused and told of the first, but starts as soon as that is killed', async () => {
    const options = await context.fresh();
    const [first, second] = [await serverOn(options), await serverOn(options)];
    await first.start();
    const database = await context.open(options);
    const sql = (text) => database.transaction((queries) => queries.query(text));
    const [{ id, pid }] = await sql('SELECT id, pid FROM processes');
    const name = `process ${pid} (port ${new URL(first.url).port}) on ${hostname().slice(0, 20)}`;
    // A frozen server may wake again.
    if (process.platform !== 'win32' && options.url) first.freeze();
    await expect(second.start()).rejects.toThrow(`server is using it: ${name}`);
    if (process.platform !== 'win32') first.thaw();

    const command = join(await builtServer(), 'server/src/cli/arcadehub.js');
    const env = { DATA_DIR: options.dataDir, DB_URL: options.url };
    await promisify(execFile)(process.execPath, [command, 'archive', '--older-than=1'], {
      cwd: options.dataDir,
      env,
    });
    await TestPlayer.signIn(first.url, 'Ada');

    await first.kill();
    // As in a new container: another host name, and a pid that is in use.
    await sql(`UPDATE processes SET host = 'elsewhere', pid = ${process.pid}`);
    await second.start();
    expect(await sql(`SELECT id FROM processes WHERE id = '${id}'`)).toEqual([]);
    await TestPlayer.signIn(second.url, 'Ben');
  });

  if (context.kind === 'SQLite') {
    test('is refused with Redis too, and not in another folder', async () => {
      const options = await context.fresh();
      await lock(options, 1, REDIS);
      await expect(lock(options, 2, REDIS)).rejects.toThrow(/port 1\).*its own DATA_DIR/);
      await lock(await context.fresh(), 3);
    });
    return;
  }

  test('may share the database only when both have Redis', async () => {
    const [joined, alone] = [await context.fresh(), await context.fresh()];
    await Promise.all([lock(joined, 1, REDIS), lock(joined, 2, REDIS), lock(alone, 3)]);
    await Promise.all([
      expect(lock(joined, 4)).rejects.toThrow(/port [12]\).*the same REDIS_URL/),
      expect(lock(alone, 5, REDIS)).rejects.toThrow(/port 3\).*the same REDIS_URL/),
    ]);
  });

  test('is kept out after a lost connection too, and if it got in meanwhile the first stops', async () => {
    const options = await context.fresh();
    const first = await serverOn(options);
    await first.start();
    const database = await context.open(options);
    const onLocks = (what, granted) =>
      database.read((queries) =>
        queries.query(`SELECT ${what} FROM pg_locks JOIN pg_stat_activity USING (pid)
          WHERE locktype = 'advisory' AND datname = current_database() AND granted = ${granted}`),
      );
    const [{ pid }] = await onLocks('pid, pg_terminate_backend(pid)', true);
    await until(
      async () => (await onLocks('pid', true)).some((row) => row.pid !== pid),
      'the lock',
    );

    // Whoever waits for the lock gets it before the first can come back.
    const second = lock(options, 2);
    await until(async () => (await onLocks('pid', false)).length > 0, 'the second to wait');
    await onLocks('pg_terminate_backend(pid)', true);
    await second;
    await until(() => first.lines.some(({ msg }) => msg === 'The server stopped'), 'the stop');
    expect(first.lines.find(({ level }) => level === 'error').msg).toMatch(/took the.*\(port 2\)/);
  });
});
