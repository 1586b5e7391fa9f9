import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { builtServer } from '#server/testing/built-server';
import { until } from '#server/testing/until';
import type { Contender, Totals } from './load.ts';
import { ProbedServer } from './probed-server.ts';
import { SnakeTable } from './snake-table.ts';

const SEATED_AT_ONCE = 8;
/** Rooms start over this long, so that their turns do not fall in step. */
const STAGGER_MS = 400;

function sampleIn(metrics: string, series: string): number {
  const line = metrics.split('\n').find((one) => one.startsWith(`${series} `));
  if (line === undefined) throw new Error(`The server has no metric ${series}.`);
  return Number(line.slice(series.length));
}

/** The real, built server on SQLite, with every feature on. */
export const arcadehub: Contender = {
  async start() {
    const command = join(await builtServer(), 'server/src/cli/arcadehub.js');
    // The whole load comes from one address.
    return ProbedServer.start(command, [], {
      PLAYERS_PER_ADDRESS: '100000',
    });
  },

  async load({ url, adminUrl }, rooms) {
    const counts = { turns: 0, seen: { ticks: 0, snakes: 0, cells: 0 } };
    const tables: SnakeTable[] = [];
    let opened = 0;
    const seatSome = async (): Promise<void> => {
      while (opened < rooms) tables.push(await SnakeTable.seat(url, `Room ${opened++}`, counts));
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatSome));
    for (const table of tables)
      void setTimeout(Math.random() * STAGGER_MS).then(table.ready.bind(table));
    await until(() => tables.every(({ playing }) => playing), 'every room to play');
    return {
      wires: tables.flatMap(({ wires }) => wires),
      async totals(): Promise<Totals> {
        const metrics = await (await fetch(`${adminUrl}/metrics`)).text();
        return {
          ...structuredClone(counts),
          ticks: sampleIn(metrics, 'ticks_processed'),
          onTime: sampleIn(metrics, 'arcadehub_tick_lateness_seconds_bucket{le="0.01"}'),
        };
      },
      stop(): void {
        for (const table of tables) table.stop();
      },
    };
  },
};
