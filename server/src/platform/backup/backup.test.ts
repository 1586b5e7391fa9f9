import { newClass, newTeacher, signInByCard } from '#server/testing/class-scenes';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, jest, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { archive, backup, copyDb } from '#server/cli/move-data';
import { restore } from '#server/cli/restore';
import { SUBJECTS } from '#server/main';
import { Results } from '#server/records/results/results';
import { pgDumpLack } from '#server/testing/pg-dump-lack';
import { pass, playTwo, resultAt } from '#server/testing/scenes';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { entitiesOf } from '../database/connection.ts';
import { openDatabase } from '../database/database.ts';

const DAY = 86_400_000;
const quiet = () => undefined;

async function served({ dataDir, url }, work, env = {}) {
  const server = await startTestServer({ env: { DATA_DIR: dataDir, DB_URL: url, ...env } });
  const result = await work(server).finally(() => server.stop());
  expect(server.errors).toEqual([]);
  return result;
}

async function opened(options, work) {
  const database = await openDatabase(options);
  return work(database).finally(() => database.close());
}

const sql = (options, text) => opened(options, (db) => db.transaction((q) => q.query(text)));
const namesIn = async (options) =>
  (await sql(options, 'SELECT username FROM players')).map(({ username }) => username);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const backupsIn = (folder) => readdirSync(folder).filter((name) => /\.(sqlite|dump)$/.test(name));

async function finishOne(server) {
  const pair = await playTwo(server);
  await pass(server, 1000, pair.adaSocket, pair.boSocket);
  pair.boSocket.send('resign');
  return { ...pair, id: (await resultAt(pair.adaSocket)).id };
}

/** What a player sees of the arcade, with the token that they have always had. */
function seenBy(server, { ada, bo, id }) {
  const paths = [
    `/api/matches/${id}/replay`,
    '/api/leaderboard',
    '/api/leaderboard?game=pong',
    '/api/me',
    `/api/players/${bo.username}/matches`,
  ];
  const player = new TestPlayer(server.url, ada.username, ada.token);
  // `lastActive` moves with these very calls.
  const steady = (key, value) => (key === 'lastActive' ? undefined : value);
  return Promise.all(
    paths.map(async (path) => {
      const { status, body } = await player.call('GET', path);
      expect(status).toBe(200);
      return JSON.parse(JSON.stringify(body, steady));
    }),
  );
}

describeOnEachDatabase(
  'backup and restore',
  (context) => {
    async function arcadeOf(name) {
      const options = await context.fresh();
      await opened(options, (database) => guests(database, name));
      return options;
    }
    async function backupOf(options, name = 'saved') {
      await backup(options, join(options.dataDir, name), quiet);
      return join(options.dataDir, name);
    }

    test('a nightly backup made during play restores the players, ratings and replays', async () => {
      const [first, second] = [await context.fresh(), await context.fresh()];
      const folder = join(first.dataDir, 'backups');
      writeFileSync(join(first.dataDir, 'first-start'), '');
      utimesSync(join(first.dataDir, 'first-start'), 1000, 1000);
      const night = async (server) => {
        const played = await finishOne(server);
        const kept = await (await server.signIn()).host({ game: 'pong', persistent: true });
        const live = await playTwo(server, { settings: { pointsToWin: 99 }, timeLimit: 600 });
        const seen = await seenBy(server, played);
        expect(seen[0].result.players.map(({ eloAfter }) => eloAfter)).toEqual([1016, 984]);
        const sockets = [live.adaSocket, live.boSocket];
        // The night that this server has missed is made up a minute after its start.
        for (let step = 0; step < 12; step++) await pass(server, 5000, ...sockets);
        let ticks = 0;
        await until(async () => {
          if (ticks++ < 40) await pass(server, 50, ...sockets);
          return existsSync(folder) && backupsIn(folder).length > 0;
        }, 'the backup');
        const file = join(folder, backupsIn(folder)[0]);
        const metrics = await (await fetch(`${server.adminUrl}/metrics`)).text();
        expect(metrics).toMatch(/^arcadehub_backups_scheduled 1$/m);
        expect(metrics).toMatch(/^arcadehub_last_backup_timestamp_seconds \d{10}/m);
        await expect(restore(first, file, true, quiet)).rejects.toThrow('Stop it first');
        live.boSocket.send('resign');
        await resultAt(live.adaSocket);
        return { played, seen, file, kept };
      };
      const { played, seen, file, kept } = await served(first, night, {
        BACKUP_SCHEDULE: `${(new Date().getHours() + 12) % 24}:00`,
      });
      if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

      await restore(second, file, false, quiet);
      expect(await sql(second, 'SELECT id FROM matches')).toEqual([{ id: played.id }]);
      expect(await sql(second, 'SELECT * FROM live_matches')).toEqual([]);
      expect(await sql(second, 'SELECT * FROM processes')).toEqual([]);
      expect(await sql(second, 'SELECT code FROM lobbies')).toEqual([{ code: kept.code }]);
      await served(second, async (server) => {
        expect(await seenBy(server, played)).toEqual(seen);
        await (await server.signIn('Newcomer')).join(kept.code);
      });
    });

    test('an empty folder gets back the archive, the word list and waiting results, but no secret', async () => {
      const [first, second] = [await context.fresh(), await context.fresh()];
      const { dataDir } = first;
      const { played, seen } = await served(first, async (server) => {
        const played = await finishOne(server);
        return { played, seen: await seenBy(server, played) };
      });
      await sql(first, 'UPDATE matches SET ended_at = ended_at - 1000000');
      expect(await archive(first, '0', quiet)).toContain('Moved 1 replay');
      writeFileSync(join(dataDir, 'profanity.txt'), 'noob');
      writeFileSync(join(dataDir, '.env'), 'DB_PASS=secret');
      mkdirSync(join(dataDir, 'waiting-results'), { recursive: true });
      writeFileSync(join(dataDir, 'waiting-results/1.json'), '{}');
      const replay = join('replays', filesIn(join(dataDir, 'replays')).at(-1));

      const folder = join(dataDir, 'backups');
      const copy = join(folder, 'backup-files', replay);
      await backup(first, join(folder, 'monday'), quiet);
      const { ino, mtimeMs } = statSync(copy);
      writeFileSync(join(dataDir, 'profanity.txt'), 'camper');
      await backup(first, join(folder, 'tuesday'), quiet);
      expect(statSync(copy)).toMatchObject({ ino, mtimeMs });
      expect(filesIn(folder).filter((name) => name.endsWith('.gz'))).toHaveLength(1);

      const elsewhere = (await context.fresh()).dataDir;
      cpSync(folder, elsewhere, { recursive: true });
      rmSync(dataDir, { recursive: true });
      expect(await restore(second, join(elsewhere, 'monday'), false, quiet)).not.toContain('\n');
      expect(readdirSync(second.dataDir).filter((name) => !name.includes('sqlite'))).toEqual([
        'profanity.txt',
        'replays',
        'waiting-results',
      ]);
      rmSync(join(second.dataDir, 'waiting-results/1.json'));
      await served(second, async (server) => {
        const { body } = await server.get(`/api/matches/${played.id}/replay`);
        expect(body.commands).toEqual(seen[0].commands);
        await expect(server.signIn('noob')).rejects.toThrow();
        await server.signIn('camper');
      });

      writeFileSync(join(second.dataDir, replay), 'damaged');
      await restore(second, join(elsewhere, 'tuesday'), true, quiet);
      expect(readFileSync(join(second.dataDir, 'profanity.txt'), 'utf8')).toBe('camper');
      expect(readFileSync(join(second.dataDir, replay))).toEqual(
        readFileSync(join(elsewhere, 'backup-files', replay)),
      );
    });

    test('a class comes back, with its cards and its freeze', async () => {
      const [first, second] = [await context.fresh(), await context.fresh()];
      const { teacher, path, pupils } = await served(first, async (server) => {
        const own = await newClass(await newTeacher(server, 'Ms Chalk'), ['Ana Gil']);
        await own.teacher.post(`${own.path}/freeze`, { message: 'Wait' });
        return own;
      });
      await restore(second, await backupOf(first), false, quiet);
      await served(second, async (server) => {
        const { username, card } = pupils[0];
        expect((await signInByCard(server.url, card)).username).toBe(username);
        expect((await server.get(`/api/players/${username}`)).status).toBe(404);
        const { body } = await new TestPlayer(server.url, '', teacher.token).call('GET', path);
        expect(body).toMatchObject({ frozen: 'Wait', pupils: [{ realName: 'Ana Gil' }] });
      });
    });

    test('another word list is replaced only when forced, and is kept', async () => {
      const [source, target] = [await arcadeOf('Ada'), await context.fresh()];
      writeFileSync(join(source.dataDir, 'profanity.txt'), 'noob');
      writeFileSync(join(target.dataDir, 'profanity.txt'), 'camper');
      const file = await backupOf(source);
      await expect(restore(target, file, false, quiet)).rejects.toThrow(
        /profanity.txt. Add --force/,
      );
      const [, kept] = /list that it replaced is in (.*)\./.exec(
        await restore(target, file, true, quiet),
      );
      expect(readFileSync(join(kept, 'profanity.txt'), 'utf8')).toBe('camper');
    });

    test('a backup that release 1.0.0 made during play restores', async () => {
      const options = await context.fresh();
      const name = `1.0.0.${options.url ? 'dump' : 'sqlite'}`;
      const file = join(options.dataDir, name);
      const packed = readFileSync(new URL(`../../testing/backups/${name}.gz`, import.meta.url));
      writeFileSync(file, gunzipSync(packed));
      expect(await restore(options, file, false, quiet)).toContain('If you had a profanity.txt');
      const [{ id }] = await sql(options, 'SELECT id FROM matches');
      await served(options, async (server) => {
        const { body } = await server.get(`/api/matches/${id}/replay`);
        expect(body.result.players).toMatchObject([
          { username: 'Guest 1', eloAfter: 1016 },
          { username: 'Guest 2', eloAfter: 984 },
        ]);
      });
    });

    test('data is replaced only when forced, and what was replaced can be put back', async () => {
      const file = await backupOf(await arcadeOf('Ada'));
      const other = await arcadeOf('Ben');
      await expect(backup(other, file, quiet)).rejects.toThrow('already there');
      await expect(restore(other, file, false, quiet)).rejects.toThrow('--force');
      expect(await namesIn(other)).toEqual(['Ben']);
      const now = Date.now();
      const restoreInTheSameSecond = async (path) => {
        const clock = jest.spyOn(Date, 'now').mockReturnValue(now);
        const report = await restore(other, path, true, quiet).finally(() => clock.mockRestore());
        return /replaced is in (.*)\.$/.exec(report)[1];
      };
      const ben = await restoreInTheSameSecond(file);
      expect(await namesIn(other)).toEqual(['Ada']);
      expect(await restoreInTheSameSecond(ben)).not.toBe(ben);
      expect(await namesIn(other)).toEqual(['Ben']);
    });

    test('each wrong file is named, and changes nothing', async () => {
      const source = await arcadeOf('Ada');
      const target = await arcadeOf('Ben');
      const good = readFileSync(await backupOf(source));
      const database = await context.open(source);
      const altered = async (name, statement) => {
        await database.transaction((queries) => queries.query(statement));
        return readFileSync(await backupOf(source, name));
      };
      const newer = "INSERT INTO migrations (timestamp, name) VALUES (9, 'Later9999999999999')";
      const cases = [
        ['', 'empty'],
        ['a shopping list', 'not a backup'],
        [gzipSync(good), 'Unpack it'],
        [good.subarray(0, -40), 'damaged'],
        [Buffer.from(good).fill(7, good.length >> 1), 'damaged'],
        target.url ? ['SQLite format 3\0', 'copy-db'] : ['PGDMP', 'Set DB_URL'],
        // It passes every check, and fails at the last step.
        [await altered('odd', 'DROP TABLE processes'), 'processes'],
        [await altered('newer', newer), 'newer release'],
        [await altered('foreign', 'DROP TABLE migrations'), "another program's"],
      ];
      const file = join(source.dataDir, 'wrong');
      await expect(restore(target, file, true, quiet)).rejects.toThrow('no such file');
      for (const [bytes, message] of cases) {
        writeFileSync(file, bytes);
        await expect(restore(target, file, true, quiet)).rejects.toThrow(message);
      }
      expect(await namesIn(target)).toEqual(['Ben']);
      expect(filesIn(target.dataDir).join()).not.toContain('.part');
      await expect(backup(await context.fresh(), undefined, quiet)).rejects.toThrow(/There is no/);
    });

    if (context.kind === 'SQLite') {
      test('one changed letter is noticed, but an edit made with SQLite is allowed', async () => {
        const options = await arcadeOf('Ada');
        const file = await backupOf(options);
        const good = readFileSync(file, 'latin1');
        writeFileSync(file, good.replace('Ada', 'Adb'), 'latin1');
        await expect(restore(options, file, true, quiet)).rejects.toThrow('checksum');
        writeFileSync(file, good, 'latin1');
        new Sqlite(file).exec("UPDATE players SET username = 'Eve'").close();
        await restore(options, file, true, quiet);
        expect(await namesIn(options)).toEqual(['Eve']);
      });

      test('a ruined database is restored over, and kept', async () => {
        const options = await arcadeOf('Ada');
        const file = await backupOf(options);
        writeFileSync(join(options.dataDir, 'arcadehub.sqlite'), 'ruined'.repeat(999));
        await expect(backup(options, undefined, quiet)).rejects.toThrow('not a database');
        await expect(restore(options, file, false, quiet)).rejects.toThrow('--force');
        await restore(options, file, true, quiet);
        expect(await namesIn(options)).toEqual(['Ada']);
        const [aside, ...more] = backupsIn(join(options.dataDir, 'backups'));
        expect(more).toEqual([]);
        expect(readFileSync(join(options.dataDir, 'backups', aside), 'utf8')).toMatch(/^ruined/);
      });
    }
  },
  await pgDumpLack(),
);

/** One row for each table, whatever tables there are, with every key pointing at another's. */
async function fillEveryTable(queries) {
  const id = '00000000-0000-4000-8000-000000000001';
  const bytes = Buffer.from([0, 255, 92]);
  const values = { uuid: id, text: `Zoë's "$1" \\ 🎮`, integer: -7, bigint: 2 ** 42, blob: bytes };
  for (const { options } of entitiesOf(SUBJECTS, 'blob')) {
    const columns = Object.entries(options.columns);
    const row = columns.map(([name, { type }]) => [name, values[type] ?? true]);
    await queries.insert(options.name, Object.fromEntries(row));
  }
  await queries.query(`WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1200)
    INSERT INTO sign_in_failures SELECT 'name' || i, i, i FROM n`);
}

const everyRow = (options) =>
  opened(options, async (database) => {
    const rows = [];
    for (const { options: table } of entitiesOf(SUBJECTS, 'blob')) {
      const found = await database.read((queries) => queries.find(table.name));
      rows.push(found.map((row) => JSON.stringify(row)).sort());
    }
    return rows;
  });

describeOnEachDatabase('moving data', (context) => {
  test('old replays go to files, and open from there', async () => {
    const options = await context.fresh();
    const ended = (days) => ({ endedAt: new Date(Date.now() - days * DAY).toISOString() });
    const matches = await opened(options, async (database) => {
      const [ada, ben] = await guests(database, 'Ada', 'Ben');
      const all = [400, 31, 29].map((days) =>
        finishedMatch([seat(ada, 1), seat(ben, 2)], ended(days)),
      );
      for (const match of all) await new Results(database).store(match);
      return all;
    });
    const folder = join(options.dataDir, 'replays');
    const [oldest, old] = matches.map(({ id, endedAt }) =>
      join(folder, endedAt.slice(0, 7), `${id}.json.gz`),
    );
    const stored = () => sql(options, 'SELECT match_id FROM records WHERE gzip IS NOT NULL');
    // A new server each time, since one keeps the replays that it has sent.
    const replays = () =>
      served(options, (server) =>
        Promise.all(matches.map(({ id }) => server.get(`/api/matches/${id}/replay`))),
      );
    const before = await replays();
    await served(options, async () => {
      expect(before.map(({ status }) => status)).toEqual([200, 200, 200]);
      await expect(archive(options, '-1', quiet)).rejects.toThrow('whole number of days');

      // A run that cannot write a file lets go of nothing.
      mkdirSync(folder);
      writeFileSync(dirname(old), 'in the way');
      await expect(archive(options, '30', quiet)).rejects.toThrow(dirname(old));
      expect(await stored()).toHaveLength(3);
      rmSync(dirname(old));

      expect(await archive(options, '30', quiet)).toContain('Moved 2 replays');
      expect(await archive(options, '30d', quiet)).toContain('no replay that old');
      expect(await stored()).toEqual([{ match_id: matches[2].id }]);
    });
    expect(await replays()).toEqual(before);

    renameSync(oldest, old);
    const missing = { status: 404, body: { error: { code: 'replay_missing' } } };
    expect(await replays()).toMatchObject([missing, missing, before[2]]);
  });

  if (context.kind === 'SQLite') return;

  test('copy-db carries every row of every table, or none', async () => {
    const target = await context.fresh();
    const source = { ...target, url: undefined };
    const copy = (url = target.url) => copyDb(source, url, quiet);
    await expect(copy('mysql://host/arcade')).rejects.toThrow('must look like');
    await expect(copy()).rejects.toThrow('There is no database at');
    await opened(source, (database) => database.transaction(fillEveryTable));

    await sql(source, "UPDATE tournament_series SET slot = 'none'");
    await expect(copy()).rejects.toThrow('Nothing was copied. In tournament_series');
    expect((await everyRow(target)).flat()).toEqual([]);
    await sql(source, 'UPDATE tournament_series SET slot = 1');

    expect(await copy()).toContain(`Copied ${1200 + entitiesOf(SUBJECTS, 'blob').length} rows`);
    expect(await everyRow(target)).toEqual(await everyRow(source));
    await expect(copy()).rejects.toThrow('There is data in');
  });

  test('after copy-db the same tokens see the same arcade', async () => {
    const target = await context.fresh();
    const source = { ...target, url: undefined };
    await sql(target, "INSERT INTO secrets VALUES ('jwt', 'of an earlier start')");
    const { played, seen } = await served(source, async (server) => {
      await expect(copyDb(source, target.url, quiet)).rejects.toThrow('Stop it first');
      const played = await finishOne(server);
      return { played, seen: await seenBy(server, played) };
    });
    await copyDb(source, target.url, quiet);
    expect(await served(target, (server) => seenBy(server, played))).toEqual(seen);
  });
});
