import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { builtServer } from '#server/testing/built-server';
import { until } from '#server/testing/until';
import { inLanes } from './in-lanes.ts';
import type { Contender, Load, Totals } from './load.ts';
import { ProbedServer } from './probed-server.ts';
import { SnakeTable } from './snake-table.ts';
import type { Wire } from './wire.ts';

const SEATED_AT_ONCE = 8;
/** Rooms start over this long, so that their turns do not fall in step. */
const STAGGER_MS = 400;

export function sampleIn(metrics: string, series: string): number {
  const line = metrics.split('\n').find((one) => one.startsWith(`${series} `));
  if (line === undefined) throw new Error(`The server has no metric ${series}.`);
  return Number(line.slice(series.length));
}

export class ArcadeLoad implements Load {
  readonly tables: SnakeTable[] = [];
  private readonly counts = { turns: 0, seen: { ticks: 0, snakes: 0, cells: 0 } };

  constructor(private readonly server: ProbedServer) {}

  get wires(): Wire[] {
    return this.tables.flatMap(({ wires }) => wires);
  }

  async growTo(rooms: number): Promise<void> {
    const { tables, server, counts } = this;
    const had = tables.length;
    await inLanes(rooms - had, SEATED_AT_ONCE, async (index) =>
      tables.push(await SnakeTable.seat(server.url, `Room ${had + index}`, counts)),
    );
    for (const table of tables.slice(had))
      void setTimeout(Math.random() * STAGGER_MS).then(table.ready.bind(table));
    await until(() => tables.every(({ playing }) => playing), 'every room to play');
  }

  async totals(): Promise<Totals> {
    const metrics = await (await fetch(`${this.server.adminUrl}/metrics`)).text();
    return {
      ...structuredClone(this.counts),
      rooms: sampleIn(metrics, 'active_matches'),
      players: sampleIn(metrics, 'active_players'),
      ticks: sampleIn(metrics, 'ticks_processed'),
      onTime: sampleIn(metrics, 'arcadehub_tick_lateness_seconds_bucket{le="0.01"}'),
    };
  }

  stop(): void {
    for (const table of this.tables) table.stop();
  }
}

/** The real, built server on SQLite, with every feature on. */
export const arcadehub: Contender<ArcadeLoad> = {
  async start() {
    const command = join(await builtServer(), 'server/src/cli/arcadehub.js');
    // The whole load comes from one address.
    return ProbedServer.start(command, [], { PLAYERS_PER_ADDRESS: '100000', MAX_ROOMS: '100000' });
  },
  load: (server) => new ArcadeLoad(server),
};
