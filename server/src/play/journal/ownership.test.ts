import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { seedFrom } from '#shared/kit/random';
import { BEAT_MS, Membership } from '#server/platform/cluster/membership';
import { ResultKeeper } from './result-keeper.ts';
import { Results } from '#server/records/results/results';
import { ManualClock } from '#server/testing/manual-clock';
import { finishedMatch, guests, NO_PEERS, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { MatchMoved, orphans, readJournal, takeOver, writeJournal } from './journal-store.ts';
import { readResult } from '#server/records/results/read-result';

const logger = pino({ level: 'silent' });
const config = { version: 1, seats: 2, timeLimit: 60, settings: {} };
const opening = {
  room: { code: 'ABCDEF', lobbyId: randomUUID(), ownerId: null },
  plan: {
    name: '',
    private: false,
    persistent: false,
    maxPlayers: 2,
    timeLimit: 60,
    rated: true,
    settings: {},
    bots: [],
  },
  source: 'quick',
  startedAt: 0,
  seats: [],
  record: { game: 'snake', version: 1, config, seed: seedFrom('ownership') },
};
const forfeits = (...seats) => seats.map((number) => ({ tick: 0, type: 'forfeit', seat: number }));

/** The database, with a switch that cuts it off. */
function cuttable(database) {
  const refuse = () =>
    Promise.reject(Object.assign(new Error('Cut off.'), { code: 'ECONNREFUSED' }));
  const line = {
    cut: false,
    read: (work) => (line.cut ? refuse() : database.read(work)),
    transaction: (work) => (line.cut ? refuse() : database.transaction(work)),
  };
  return line;
}

describeOnEachDatabase('ownership', (context) => {
  async function journaled(database, id = randomUUID()) {
    const write = (owner, epoch, tick, total, commands, first) => {
      const entry = { matchId: id, epoch, tick, total, commands: JSON.stringify(commands) };
      const writing = { id, epoch, entry, opening: first };
      return database.transaction((queries) => writeJournal(queries, owner, [writing]));
    };
    await write('old', 1, 5, 1, forfeits(0), opening);
    const take = (owner) =>
      database.transaction((queries) => takeOver(queries, { id, epoch: 1 }, owner));
    return { id, write, take };
  }

  test('a lease runs out after 5 s of silence, counted afresh after an outage', async () => {
    const database = await context.open();
    const [line, clock] = [cuttable(database), new ManualClock()];
    await new Membership('old', { database, clock: new ManualClock(), logger }).join(false);
    const { id } = await journaled(database);
    const watcher = new Membership('new', { database: line, clock, logger });
    await watcher.join(false);
    const orphansAfter = async (ms) => {
      for (let beat = 0; beat < Math.floor(ms / BEAT_MS); beat++) await watcher.renewal.run();
      return (await database.read(orphans)).map((orphan) => orphan.id);
    };

    expect(await orphansAfter(4999)).toEqual([]);
    line.cut = true;
    expect(await orphansAfter(10_000)).toEqual([]);
    line.cut = false;
    expect(await orphansAfter(BEAT_MS + 4999)).toEqual([]);
    expect(await orphansAfter(BEAT_MS)).toEqual([id]);
  });

  test('one of two takes a match over, and the old owner then writes nothing', async () => {
    const database = await context.open();
    const { id, write, take } = await journaled(database);
    // The first write's answer was lost, so its command comes again.
    expect(await write('old', 1, 7, 2, forfeits(0, 1), opening)).toEqual([]);
    expect((await Promise.all([take('a'), take('b')])).filter(Boolean)).toEqual([{ id, epoch: 2 }]);
    expect(await write('old', 1, 9, 3, forfeits(2))).toEqual([id]);
    const { record } = await database.read((queries) => readJournal(queries, id));
    expect(record).toMatchObject({ ticks: 7, commands: forfeits(0, 1) });
  });

  test('after a takeover only a result that was announced stands, and only until play goes on', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    const line = cuttable(database);
    const parts = {
      results: new Results(line),
      waitingResults: NO_PEERS,
      clock: new ManualClock(),
      logger,
    };
    const keeper = new ResultKeeper(options.dataDir, parts);
    const [ada, bo] = await guests(database, 'Ada', 'Bo');
    const matches = [
      await journaled(database),
      await journaled(database),
      await journaled(database),
    ];
    const [fenced, announced, overtaken] = matches;
    const keep = ({ id }) => keeper.keep(finishedMatch([seat(ada, 1), seat(bo, 2)], { id }), 1);

    line.cut = true;
    expect((await keep(announced)).players).toMatchObject([
      { place: 1, eloAfter: null },
      { place: 2 },
    ]);
    await keep(overtaken);
    line.cut = false;
    for (const { take } of matches) await take('new');
    await overtaken.write('new', 2, 6, 1, []);
    await expect(keep(fenced)).rejects.toThrow(MatchMoved);
    await keeper.storeWaiting();
    await keeper.storeWaiting();

    expect(await database.read((queries) => queries.query('SELECT id FROM matches'))).toEqual([
      { id: announced.id },
    ]);
    expect(await database.read((queries) => readJournal(queries, announced.id))).toBeUndefined();
    expect(await readdir(join(options.dataDir, 'waiting-results'))).toEqual([
      expect.stringContaining(`${overtaken.id}.json`),
    ]);

    // Those who played on have left it after all.
    const abandoned = finishedMatch([seat(ada, 2), seat(bo, 1)], {
      id: overtaken.id,
      rated: false,
      abandoned: true,
    });
    await keeper.keep(abandoned, 2);
    await keeper.storeWaiting();
    expect(await database.read((queries) => readResult(queries, overtaken.id))).toMatchObject({
      rated: true,
      players: [{ place: 1 }, { place: 2 }],
    });
    expect(await readdir(join(options.dataDir, 'waiting-results'))).toEqual([]);
  });
});
