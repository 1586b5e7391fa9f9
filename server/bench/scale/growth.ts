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

/** What each of so many adds to a server that has none, at a few and at ten times as many. */
async function costOfEach(
  server: ProbedServer,
  heading: string,
  few: number,
  growTo: (count: number) => Promise<void>,
): Promise<string> {
  const costs = async (): Promise<number[]> => {
    await wait(WARM_UP_SECONDS);
    return [await cpuMsASecond(server), (await server.usage('collect')).heapMegabytes * 1024];
  };
  const none = await costs();
  const each = async (count: number): Promise<number[]> => {
    await growTo(count);
    return (await costs()).map((cost, index) => (cost - at(none, index)) / count);
  };
  const [small, large] = [await each(few), await each(10 * few)];
  return markdownTable(
    [heading, 'CPU ms a second, each', 'Live kB, each'],
    [
      [String(few), ...small.map((cost) => cost.toFixed(2))],
      [String(10 * few), ...large.map((cost) => cost.toFixed(2))],
      ['Ratio', ...large.map((cost, index) => (cost / at(small, index)).toFixed(2))],
    ],
  );
}

export function roomGrowth(): Promise<string> {
  return tryOut(arcadehub, ({ server, load }) =>
    costOfEach(server, 'Rooms', 20, load.growTo.bind(load)),
  );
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
    // A rehearsal, or the compiler's work would be counted against the first few.
    await growTo(10 * SPECTATORS);
    await wait(SECONDS);
    for (const { socket } of wires.splice(0)) socket.terminate();
    return costOfEach(server, 'Spectators', SPECTATORS, growTo);
  });
}
