import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { seedFrom } from '#shared/kit/random';
import { openDatabase } from '#server/platform/database/database';
import { isOutage } from '#server/platform/database/failures';
import { discoverGames, findGame } from '#server/records/games/catalog';
import { readResult } from '#server/records/results/read-result';
import { Results } from '#server/records/results/results';
import { ManualClock } from '#server/testing/manual-clock';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { until } from '#server/testing/until';
import { defaultPlan } from '../registry/room-plan.ts';
import { writeJournal } from './journal-store.ts';
import { Recovery } from './recovery.ts';
import { ResultKeeper } from './result-keeper.ts';

const logger = pino({ level: 'silent' });
const games = await discoverGames();

/** The database, but its first transactions are cut off. */
function failing(database, times) {
  const failures = Array(times).fill(Object.assign(new Error('Cut off.'), { code: 'ECONNRESET' }));
  return {
    read: (work) => database.read(work),
    transaction: (work) =>
      failures.length > 0 ? Promise.reject(failures.pop()) : database.transaction(work),
  };
}

describeOnEachDatabase('after an outage', (context) => {
  test("a takeover that was cut short opens one room, and none for the process's own match", async () => {
    const database = await context.open();
    const game = findGame(games, 'pong');
    const [plan, { version }] = [defaultPlan(game), game.handler.rules];
    const config = { version, seats: 2, timeLimit: plan.timeLimit, settings: plan.settings };
    const opening = {
      room: { code: 'ABCDEF', lobbyId: randomUUID(), ownerId: null },
      plan,
      source: 'quick',
      startedAt: 0,
      seats: [],
      record: { game: 'pong', version, config, seed: seedFrom('sweep') },
    };
    // Neither holds a lease.
    const ids = { gone: randomUUID(), woken: randomUUID() };
    for (const [owner, id] of Object.entries(ids))
      await database.transaction((queries) =>
        writeJournal(queries, owner, [{ id, epoch: 1, opening }]),
      );
    const reopened = [];
    const recovery = new Recovery({
      database: failing(database, 1),
      installed: { version: () => game },
      logger,
      membership: { id: 'woken' },
      runner: { reopen: ({ claim }) => reopened.push(claim) },
    });
    await expect(recovery.sweep()).rejects.toThrow('Cut off.');
    await recovery.sweep();
    expect(reopened).toEqual([{ id: ids.gone, epoch: 2 }]);
  });

  /** Ada's win waits on the disks of two processes, and the match is meanwhile stored with these changes. */
  async function overtaken(changes) {
    const options = await context.fresh();
    const database = await context.open(options);
    const results = new Results(failing(database, 2));
    const listeners = [];
    const waitingResults = {
      listen: (listener) => listeners.push(listener),
      publish: (waiting) => listeners[1](waiting),
    };
    const folders = [options.dataDir, join(options.dataDir, 'other')];
    const keepers = folders.map(
      (folder) =>
        new ResultKeeper(folder, { results, waitingResults, clock: new ManualClock(), logger }),
    );
    const files = async () =>
      (
        await Promise.all(
          folders.map((folder) => readdir(join(folder, 'waiting-results')).catch(() => [])),
        )
      ).flat();
    const [ada, bo] = await guests(database, 'Ada', 'Bo');
    const match = finishedMatch([seat(ada, 1), seat(bo, 2)]);
    await keepers[0].keep(match, 1);
    await until(
      async () => (await files()).filter((name) => name.endsWith('.json')).length === 2,
      'the copy',
    );

    const endedAt = new Date(Date.parse(match.endedAt) + 75_000).toISOString();
    const first = await results.store({
      ...match,
      seats: [seat(ada, 2), seat(bo, 1)],
      endedAt,
      ...changes,
    });
    await Promise.all(keepers.map((keeper) => keeper.storeWaiting()));
    return {
      first,
      last: await database.read((queries) => readResult(queries, match.id)),
      figures: await database.read((queries) =>
        queries.query('SELECT elo, games_played FROM players ORDER BY username'),
      ),
      files: await files(),
    };
  }

  test('a waiting result replaces an abandoned one, once, though two processes hold it', async () => {
    const { first, last, figures, files } = await overtaken({ rated: false, abandoned: true });
    expect(first).toMatchObject({ abandoned: true, players: [{ place: null }, { place: null }] });
    expect(last).toMatchObject({ rated: true, players: [{ place: 1 }, { place: 2 }] });
    expect(last.abandoned).toBeUndefined();
    expect(figures).toEqual([
      { elo: 1016, games_played: 1 },
      { elo: 984, games_played: 1 },
    ]);
    expect(files).toEqual([]);
  });

  test('a waiting result is kept aside when the match was played on to another', async () => {
    const { first, last, files } = await overtaken({});
    expect(last).toEqual(first);
    expect(files).toEqual(Array(2).fill(expect.stringMatching(/\.json\.refused$/)));
  });
});

test('a missing socket file, which is how a stopped PostgreSQL looks there, is an outage', async () => {
  const url = 'postgres:///arcade?host=/no-such-folder';
  const { cause } = await openDatabase({ subjects: [], dataDir: '', url }).catch((error) => error);
  expect([cause.code, isOutage(cause)]).toEqual(['ENOENT', true]);
  expect(isOutage(await readdir('no-such-folder').catch((error) => error))).toBe(false);
});
