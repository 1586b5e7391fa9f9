import { TestPlayer } from '#server/testing/test-player';
import { at } from '#shared/kit/at';
import { arcadehub } from '../arcade-load.ts';
import { inLanes } from '../in-lanes.ts';
import { markdownTable } from '../markdown-table.ts';
import { tryOut, wait } from '../measure.ts';
import { median } from '../median.ts';
import type { ProbedServer } from '../probed-server.ts';
import { Wire } from '../wire.ts';

const WARM_UP_SECONDS = 6;
const SECONDS = 11;
const JOINING_AT_ONCE = 8;
const ROOMS = 20;
const SPECTATORS = 50;

/** Of the median second, since one large collection costs more than a few spectators do. */
async function cpuMsASecond(server: ProbedServer): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < SECONDS) {
    const before = await server.usage();
    await wait(1);
    seconds.push((await server.usage()).cpuSeconds - before.cpuSeconds);
  }
  return median(seconds) * 1000;
}

interface Cost {
  cpuMs: number;
  kilobytes: number;
}

/** What each of so many adds to a server that has none, at a few and at ten times as many. */
async function costsOfEach(
  server: ProbedServer,
  few: number,
  growTo: (count: number) => Promise<void>,
): Promise<[Cost, Cost]> {
  const total = async (): Promise<Cost> => {
    await wait(WARM_UP_SECONDS);
    const cpuMs = await cpuMsASecond(server);
    return { cpuMs, kilobytes: (await server.usage('collect')).heapMegabytes * 1024 };
  };
  const none = await total();
  const each = async (count: number): Promise<Cost> => {
    await growTo(count);
    const { cpuMs, kilobytes } = await total();
    return { cpuMs: (cpuMs - none.cpuMs) / count, kilobytes: (kilobytes - none.kilobytes) / count };
  };
  return [await each(few), await each(10 * few)];
}

function table(what: string, few: number, cpu: [Cost, Cost], memory: [Cost, Cost]): string {
  const row = (name: string, small: number, large: number): string[] => [
    name,
    ...[small, large, large / small].map((figure) => figure.toFixed(2)),
  ];
  return markdownTable(
    [`For each ${what}`, `Among ${few}`, `Among ${10 * few}`, 'Ratio'],
    [
      row('CPU ms a second', cpu[0].cpuMs, cpu[1].cpuMs),
      row('Live kB', memory[0].kilobytes, memory[1].kilobytes),
    ],
  );
}

export function roomGrowth(): Promise<string> {
  return tryOut(arcadehub, async ({ server, load }) => {
    const costs = await costsOfEach(server, ROOMS, load.growTo.bind(load));
    return table('room', ROOMS, costs, costs);
  });
}

/** All watch one room. */
export function spectatorGrowth(): Promise<string> {
  return tryOut(arcadehub, async ({ server, load }) => {
    await load.growTo(1);
    const path = `/api/rooms/${at(load.tables, 0).code}/join`;
    const wires: Wire[] = [];
    let names = 0;
    const growTo = (count: number): Promise<void> =>
      inLanes(count - wires.length, JOINING_AT_ONCE, async () => {
        const player = await TestPlayer.signIn(server.url, `Fan ${names++}`);
        wires.push(await Wire.enter(player, path, { as: 'spectator' }));
      });
    // A first round gives the memory. In a second, the compiler's work no longer hides the CPU.
    const first = await costsOfEach(server, SPECTATORS, growTo);
    for (const { socket } of wires.splice(0)) socket.terminate();
    return table('spectator', SPECTATORS, await costsOfEach(server, SPECTATORS, growTo), first);
  });
}
