import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '../../../../migrations/index.ts';
import { listenOnLoopback } from '#server/testing/postgres-server';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { openDatabase } from './database.ts';
import { SecretEntity, keptSecret } from './secrets.ts';

const namesIn = async (database) =>
  (await database.read((queries) => queries.find(SecretEntity))).map(({ name }) => name).sort();
const add = (name) => (queries) => queries.insert(SecretEntity, { name, value: '' });
const migrationsIn = (database) => database.read((q) => q.query('SELECT name FROM migrations'));
const fileOf = ({ dataDir }) => join(dataDir, 'arcadehub.sqlite');

describeOnEachDatabase('the database', (context) => {
  test('the migrations build exactly what the entities describe', async () => {
    const database = await context.open();
    const { upQueries } = await database.read((queries) =>
      queries.dataSource.driver.createSchemaBuilder().log(),
    );
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  test('every migration can be undone and run again', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    await database.transaction(add('gone'));
    for (let left = MIGRATIONS.length; left > 0; left--) {
      await database.read((queries) => queries.dataSource.undoLastMigration());
    }
    expect(await namesIn(await context.open(options))).toEqual([]);
  });

  test('servers that start together migrate once and agree on a secret', async () => {
    const options = await context.fresh();
    const all = await Promise.all([1, 2, 3, 4].map(() => context.open(options)));
    const secrets = await Promise.all(all.map((database) => keptSecret(database, 'jwt')));
    expect(new Set(secrets).size).toBe(1);
    expect(await migrationsIn(all[0])).toHaveLength(MIGRATIONS.length);
  });

  test('a database from a newer release is refused untouched', async () => {
    const options = await context.fresh();
    const newer = await context.open(options);
    await newer.transaction((q) => q.query(`UPDATE migrations SET name = 'Later9999999999999'`));
    const contents = async () =>
      options.url ? migrationsIn(newer) : (await readFile(fileOf(options))).toString('hex');
    if (!options.url) await newer.close();
    const before = await contents();
    await expect(openDatabase(options)).rejects.toThrow(/^Cannot open .* newer release.*$/);
    expect(await contents()).toEqual(before);
  });

  test('of overlapping transactions, the committed stay and the failed leave nothing', async () => {
    const database = await context.open();
    const names = Array.from({ length: 50 }, (_, index) => String(100 + index));
    await Promise.allSettled(
      names.map((name, index) =>
        database.transaction(async (queries) => {
          await add(name)(queries);
          if (index % 2) throw new Error('undo');
        }),
      ),
    );
    expect(await namesIn(database)).toEqual(names.filter((_, index) => index % 2 === 0));
  });

  test('closing lets work under way finish', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    await Promise.all([database.transaction(add('last')), database.close()]);
    expect(await namesIn(await context.open(options))).toEqual(['last']);
  });

  if (context.kind === 'SQLite') {
    test('writes wait in order for a locked file, while reads go on', async () => {
      const options = await context.fresh();
      const database = await context.open(options);
      const other = new Sqlite(fileOf(options));
      expect(other.pragma('journal_mode', { simple: true })).toBe('wal');
      other.exec('BEGIN IMMEDIATE');
      const writes = Promise.all([
        database.transaction(add('first')),
        database.transaction((q) => q.update(SecretEntity, 'first', { name: 'second' })),
      ]);
      for (let read = 0; read < 5; read++) expect(await namesIn(database)).toEqual([]);
      other.exec('COMMIT').close();
      await writes;
      expect(await namesIn(database)).toEqual(['second']);
    });

    test('a file that is no database is named in one line, and kept', async () => {
      const options = await context.fresh();
      await writeFile(fileOf(options), 'a shopping list');
      await expect(openDatabase(options)).rejects.toThrow(/^.*DATA_DIR.*not a database$/);
      expect(await readFile(fileOf(options), 'utf8')).toBe('a shopping list');
    });

    test('a folder in the way is named in one line', async () => {
      const options = await context.fresh();
      await mkdir(fileOf(options));
      await expect(openDatabase(options)).rejects.toThrow(/^Cannot open .*DATA_DIR.*$/);
    });
  } else {
    test("a user and password given apart win over the URL's, and are never shown", async () => {
      const options = await context.fresh();
      const url = new URL(options.url);
      const { username: user, password } = url;
      url.username = 'nobody';
      url.password = 'stale';
      expect(
        await namesIn(await context.open({ ...options, url: url.href, user, password })),
      ).toEqual([]);
      const error = await openDatabase({ ...options, password: 'p@ss/w%rd' }).catch((e) => e);
      expect(error.message).toMatch(/^.*DB_URL.*password authentication failed.*$/);
      expect(error.message).not.toContain('p@ss');
    });
  }
});

test('a URL of another kind is refused', async () => {
  await expect(openDatabase({ subjects: [], dataDir: '', url: 'mysql://x/y' })).rejects.toThrow(
    /^DB_URL must/,
  );
});

test('a server that hangs up is named in one line', async () => {
  const server = createServer((socket) => socket.destroy());
  const url = `postgres://127.0.0.1:${await listenOnLoopback(server)}/arcade`;
  await expect(openDatabase({ subjects: [], dataDir: '', url, user: 'ada' })).rejects.toThrow(
    /^Cannot open the database at 127.0.0.1:\d+\/arcade \(DB_URL\): .+$/,
  );
  server.close();
});
