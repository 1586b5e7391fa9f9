import { Redis } from 'ioredis';
import pg from 'pg';
import { builtServer } from '#server/testing/built-server';
import { startCluster } from '#server/testing/test-cluster';
import { until } from '#server/testing/until';
import { arcadehub, sampleIn } from '../arcade-load.ts';
import { inLanes } from '../in-lanes.ts';
import { markdownTable } from '../markdown-table.ts';
import { measureSettled, tryOut, wait } from '../measure.ts';
import { SnakeTable } from '../snake-table.ts';

const ROOMS_EACH = 50;
const TIMES = { warmUpSeconds: 10, seconds: 20 };
const MAX_RATIO = 1.25;
const DATABASE_WORK = `SELECT xact_commit::float AS transactions, (tup_inserted + tup_updated)::float AS rows
  FROM pg_stat_database WHERE datname = current_database()`;

/** What a room costs in two processes behind nginx, beside one process with as many rooms as each of them. */
export async function twoProcesses(): Promise<string> {
  const alone = await tryOut(arcadehub, async (trial) => {
    await trial.load.growTo(ROOMS_EACH);
    return (await measureSettled(trial, TIMES)).cpu / ROOMS_EACH;
  });
  const cluster = await startCluster({ ownPostgres: true, dist: await builtServer() });
  const [database, redis] = [new pg.Client(cluster.dbUrl), new Redis(cluster.redis.url)];
  const tables: SnakeTable[] = [];
  const metric = (series: string): Promise<number[]> =>
    Promise.all(
      cluster.servers.map(async ({ adminUrl }) =>
        sampleIn(await (await fetch(`${adminUrl}/metrics`)).text(), series),
      ),
    );
  async function totals(): Promise<number[]> {
    const { transactions = 0, rows = 0 } =
      (await database.query<Record<string, number>>(DATABASE_WORK)).rows[0] ?? {};
    const commands = Number(/total_commands_processed:(\d+)/.exec(await redis.info('stats'))?.[1]);
    return [
      (await metric('process_cpu_seconds_total')).reduce((sum, one) => sum + one) / alone,
      transactions,
      rows,
      commands,
    ];
  }
  try {
    await database.connect();
    const counts = { turns: 0, seen: { ticks: 0, snakes: 0, cells: 0 } };
    await inLanes(2 * ROOMS_EACH, 4, async (index) =>
      tables.push(await SnakeTable.seat(cluster.url, `Room ${index}`, counts)),
    );
    for (const table of tables) await wait(0.004).then(() => table.ready());
    await until(() => tables.every(({ playing }) => playing), 'every room to play');
    await wait(TIMES.warmUpSeconds);
    const before = await totals();
    await wait(TIMES.seconds);
    const each = (await totals()).map(
      (total, index) => (total - (before[index] ?? 0)) / TIMES.seconds / tables.length,
    );
    if (!(Number(each[0]) <= MAX_RATIO)) process.exitCode = 1;
    return markdownTable(
      [
        'Rooms in each',
        'CPU, of one process',
        'Transactions a second',
        'Rows written a second',
        'Redis commands a second',
      ],
      [
        [
          (await metric('active_matches')).join(' and '),
          ...each.map((figure) => figure.toFixed(2)),
        ],
      ],
    );
  } finally {
    for (const table of tables) table.stop();
    redis.disconnect();
    await database.end();
    await cluster.dispose();
  }
}
