import { setTimeout } from 'node:timers/promises';
import type { Contender, Load, Totals } from './load.ts';
import type { ProbedServer } from './probed-server.ts';
import { WORKLOAD } from './workload.ts';

const MEGABYTE = 1024 * 1024;

export interface Run {
  rooms: number;
  warmUpSeconds: number;
  seconds: number;
}

export interface Figures {
  /** CPU seconds a second. */
  cpu: number;
  /** To one client, a second. */
  bytes: number;
  megabytes: number;
  /** These two are for one room or one player, a second. */
  ticks: number;
  turns: number;
  onTimeShare: number;
  liveSnakes: number;
  snakeLength: number;
}

type Sample = Totals & { seconds: number; bytes: number; cpuSeconds: number; rssBytes: number };

async function sample(server: ProbedServer, load: Load): Promise<Sample> {
  const totals = await load.totals();
  const usage = await server.usage();
  const bytes = load.wires.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  return { ...totals, ...usage, bytes, seconds: performance.now() / 1000 };
}

/** Starts a fresh server, and measures it while its rooms are in live play. */
export async function measure(
  contender: Contender,
  { rooms, warmUpSeconds, seconds }: Run,
): Promise<Figures> {
  const server = await contender.start();
  try {
    const load = await contender.load(server, rooms);
    await setTimeout(warmUpSeconds * 1000);
    const before = await sample(server, load);
    await setTimeout(seconds * 1000);
    const after = await sample(server, load);
    load.stop();

    const gained = (pick: (of: Sample) => number): number => pick(after) - pick(before);
    const rate = (pick: (of: Sample) => number): number =>
      gained(pick) / gained((of) => of.seconds);
    return {
      cpu: rate((of) => of.cpuSeconds),
      bytes: rate((of) => of.bytes) / load.wires.length,
      megabytes: after.rssBytes / MEGABYTE,
      ticks: rate((of) => of.ticks) / rooms,
      turns: rate((of) => of.turns) / (rooms * WORKLOAD.seats),
      onTimeShare: gained((of) => of.onTime) / gained((of) => of.ticks),
      liveSnakes: gained((of) => of.seen.snakes) / gained((of) => of.seen.ticks),
      snakeLength: gained((of) => of.seen.cells) / gained((of) => of.seen.snakes),
    };
  } finally {
    await server.stop();
  }
}
