import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { seedFrom } from '#shared/kit/random';
import { openDatabase } from '#server/platform/database/database';
import { isOutage } from '#server/platform/database/failures';
import { discoverGames, findGame } from '#server/records/games/catalog';
import { ResultKeeper } from '#server/records/matches/result-keeper';
import { Results } from '#server/records/matches/results';
import { defaultPlan } from '../rooms/room-plan.ts';
import { ManualClock } from '#server/testing/manual-clock';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { writeJournal } from './journal-store.ts';
import { Recovery } from './recovery.ts';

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
      games,
      logger,
      membership: { id: 'woken' },
      runner: { reopen: ({ claim }) => reopened.push(claim) },
    });
    await expect(recovery.sweep()).rejects.toThrow('Cut off.');
    await recovery.sweep();
    expect(reopened).toEqual([{ id: ids.gone, epoch: 2 }]);
  });

  test('a waiting result is kept aside when the match has been ended otherwise', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    const results = new Results(failing(database, 2));
    const keeper = new ResultKeeper(options.dataDir, { results, clock: new ManualClock(), logger });
    const [ada, bo] = await guests(database, 'Ada', 'Bo');
    const match = finishedMatch([seat(ada, 1), seat(bo, 2)]);
    await keeper.keep(match, 1);
    const endedAt = new Date(Date.parse(match.endedAt) + 60_000).toISOString();
    await results.store({ ...match, endedAt, rated: false, abandoned: true });
    await keeper.storeWaiting();
    expect(await readdir(join(options.dataDir, 'waiting-results'))).toEqual([
      expect.stringMatching(/\.json\.refused$/),
    ]);
  });
});

test('a missing socket file, which is how a stopped PostgreSQL looks there, is an outage', async () => {
  const url = 'postgres:///arcade?host=/no-such-folder';
  const { cause } = await openDatabase({ dataDir: '', url }).catch((error) => error);
  expect([cause.code, isOutage(cause)]).toEqual(['ENOENT', true]);
  expect(isOutage(await readdir('no-such-folder').catch((error) => error))).toBe(false);
});
