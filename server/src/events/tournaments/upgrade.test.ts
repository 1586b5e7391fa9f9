import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { pass } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { MIGRATIONS } from '../../../../migrations/index.ts';

/** The rows that release 1.0.0 wrote for five tournaments, and what it answered for each. */
const { tables, views } = JSON.parse(
  readFileSync(new URL('testing/stored-by-1.0.0.json', import.meta.url), 'utf8'),
);

/** A room that was waiting opens under a new code, and nothing is live once it is cancelled. */
function asShownNow({ matches, standings, ...view }) {
  const cancelled = view.status === 'cancelled';
  return {
    ...view,
    matches: matches.map(({ room, ...match }) =>
      (room || match.status === 'live') && view.status !== 'running'
        ? { ...match, status: 'pending' }
        : match,
    ),
    // While a knockout runs, a place is now the one that it would be if it ended there.
    standings:
      view.status === 'finished'
        ? standings
        : expect.arrayContaining(
            standings.map(({ place, ...standing }) =>
              expect.objectContaining({
                ...standing,
                out: standing.out || cancelled,
                ...(standing.out && { place }),
              }),
            ),
          ),
  };
}

describeOnEachDatabase('tournaments stored by 1.0.0', (context) => {
  test('open whole, and go on to their end', async () => {
    const options = await context.fresh();
    const database = await context.open(options);
    await database.read(async (queries) => {
      const { dataSource } = queries;
      for (let left = MIGRATIONS.length; left > 1; left--) await dataSource.undoLastMigration();
      const mark = (_, index) => dataSource.driver.createParameter('', index);
      for (const [table, rows] of Object.entries(tables)) {
        for (const row of rows) {
          const names = Object.keys(row);
          await queries.query(
            `INSERT INTO ${table} ("${names.join('", "')}") VALUES (${names.map(mark)})`,
            Object.values(row),
          );
        }
      }
    });
    await database.close();

    const server = await startTestServer({
      env: { DATA_DIR: options.dataDir, DB_URL: options.url },
    });
    try {
      const view = async ({ code }) => (await server.get(`/api/tournaments/${code}`)).body;
      for (const stored of views) expect(await view(stored)).toMatchObject(asShownNow(stored));

      const [finished, running, paused, open, cancelled] = views;
      expect((await view(running)).matches.filter(({ room }) => room)).toHaveLength(1);
      await server.admin(`/admin/tournaments/${paused.code}/resume`, {});
      await server.admin(`/admin/tournaments/${open.code}/start`, {});
      for (const stored of [running, paused, open]) {
        await until(async () => {
          await pass(server, 60_000);
          return (await view(stored)).status === 'finished';
        }, `the end of ${stored.name}`);
      }

      server.clock.stall(31 * 24 * 60 * 60 * 1000);
      server.clock.advance(0);
      await until(async () => (await view(cancelled)).error !== undefined, 'the clean-up');
      expect(await view(finished)).toMatchObject(finished);
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });
});
