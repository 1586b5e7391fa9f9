import { setTimeout } from 'node:timers/promises';
import type { Contender, Load, Totals } from './load.ts';
import type { ProbedServer, Usage } from './probed-server.ts';
import { WORKLOAD } from './workload.ts';

export interface Figures {
  seconds: number;
  /** CPU seconds a second. */
  cpu: number;
  /** To one client, a second. */
  bytes: number;
  megabytes: number;
  /** These two are for one room or one player, a second. */
  ticks: number;
  turns: number;
  onTimeShare: number;
  /** Of the ticks that were due, those that reached a client on time. Every server is judged alike by this. */
  deliveredShare: number;
  liveSnakes: number;
  snakeLength: number;
}

/** A running server, and the rooms that play on it. */
export interface Trial<Rooms extends Load = Load> {
  server: ProbedServer;
  load: Rooms;
}

type Sample = Totals & Usage & { seconds: number; bytes: number; punctual: number };

export const wait = (seconds: number): Promise<void> => setTimeout(seconds * 1000);

/** Starts a fresh server with no rooms yet, and stops it afterwards. */
export async function tryOut<Rooms extends Load, Result>(
  contender: Contender<Rooms>,
  run: (trial: Trial<Rooms>) => Promise<Result>,
): Promise<Result> {
  const server = await contender.start();
  const load = contender.load(server);
  try {
    return await run({ server, load });
  } finally {
    load.stop();
    await server.stop();
  }
}

async function sample({ server, load }: Trial): Promise<Sample> {
  const totals = await load.totals();
  const usage = await server.usage();
  const bytes = load.wires.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  const punctual = load.wires.reduce((sum, wire) => sum + wire.punctual, 0);
  return { ...totals, ...usage, bytes, punctual, seconds: performance.now() / 1000 };
}

/** Measures a server for as long as `meanwhile` takes. */
export async function measure(trial: Trial, meanwhile: () => Promise<unknown>): Promise<Figures> {
  const before = await sample(trial);
  await meanwhile();
  const after = await sample(trial);

  const gained = (pick: (of: Sample) => number): number => pick(after) - pick(before);
  const seconds = gained((of) => of.seconds);
  const rate = (pick: (of: Sample) => number): number => gained(pick) / seconds;
  return {
    seconds,
    cpu: rate((of) => of.cpuSeconds),
    bytes: rate((of) => of.bytes) / trial.load.wires.length,
    megabytes: after.megabytes,
    ticks: rate((of) => of.ticks) / after.rooms,
    turns: rate((of) => of.turns) / after.players,
    onTimeShare: gained((of) => of.onTime) / gained((of) => of.ticks),
    deliveredShare:
      (rate((of) => of.punctual) / trial.load.wires.length) * (WORKLOAD.tickMs / 1000),
    liveSnakes: gained((of) => of.seen.snakes) / gained((of) => of.seen.ticks),
    snakeLength: gained((of) => of.seen.cells) / gained((of) => of.seen.snakes),
  };
}

/** Measures steady play, once what came before has died down. */
export async function measureSettled(
  trial: Trial,
  { warmUpSeconds, seconds }: { warmUpSeconds: number; seconds: number },
): Promise<Figures> {
  await wait(warmUpSeconds);
  return measure(trial, () => wait(seconds));
}
