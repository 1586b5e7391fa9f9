import { TestPlayer } from '#server/testing/test-player';
import { at } from '#shared/kit/at';
import { arcadehub, type ArcadeLoad } from '../arcade-load.ts';
import { inLanes } from '../in-lanes.ts';
import { markdownTable } from '../markdown-table.ts';
import { measureSettled, tryOut, type Trial } from '../measure.ts';
import { Wire } from '../wire.ts';

const RUN = { warmUpSeconds: 8, seconds: 8 };
const JOINING_AT_ONCE = 8;

/** What each of so many adds to a server that has none, at a few and at ten times as many. */
async function costOfEach(
  trial: Trial<ArcadeLoad>,
  heading: string,
  few: number,
  growTo: (count: number) => Promise<void>,
): Promise<string> {
  const costs = async (): Promise<number[]> => {
    const { cpu, megabytes } = await measureSettled(trial, RUN);
    const { heapMegabytes } = await trial.server.usage('collect');
    return [cpu * 1000, megabytes * 1024, heapMegabytes * 1024];
  };
  const none = await costs();
  const each = async (count: number): Promise<number[]> => {
    await growTo(count);
    return (await costs()).map((cost, index) => (cost - at(none, index)) / count);
  };
  const [small, large] = [await each(few), await each(10 * few)];
  return markdownTable(
    [heading, 'CPU ms a second, each', 'Resident kB, each', 'Live kB, each'],
    [
      [String(few), ...small.map((cost) => cost.toFixed(2))],
      [String(10 * few), ...large.map((cost) => cost.toFixed(2))],
      ['Ratio', ...large.map((cost, index) => (cost / at(small, index)).toFixed(2))],
    ],
  );
}

export function roomGrowth(): Promise<string> {
  return tryOut(arcadehub, (trial) =>
    costOfEach(trial, 'Rooms', 20, (rooms) => trial.load.growTo(rooms)),
  );
}

/** All watch one room. */
export function spectatorGrowth(): Promise<string> {
  return tryOut(arcadehub, async (trial) => {
    await trial.load.growTo(1);
    const path = `/api/rooms/${at(trial.load.tables, 0).code}/join`;
    let watching = 0;
    return costOfEach(trial, 'Spectators', 50, (count) =>
      inLanes(count - watching, JOINING_AT_ONCE, async () => {
        const player = await TestPlayer.signIn(trial.server.url, `Fan ${watching++}`);
        await Wire.enter(player, path, { as: 'spectator' });
      }),
    );
  });
}
