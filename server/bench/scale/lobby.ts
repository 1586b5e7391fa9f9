import { TestPlayer } from '#server/testing/test-player';
import { at } from '#shared/kit/at';
import { arcadehub } from '../arcade-load.ts';
import { inLanes } from '../in-lanes.ts';
import { markdownTable } from '../markdown-table.ts';
import { measure, measureSettled, tryOut, wait, type Figures } from '../measure.ts';
import { Wire } from '../wire.ts';

/** Each process needs an open file for each of the crowd, and a few hundred more. */
const CROWDS = [500, Number(process.env.CROWD ?? 20_000)];
const ROOMS = 20;
const JOINING_AT_ONCE = 8;
/** Each measurement lasts two heartbeats, so that all have as many in them. */
const SECONDS = 10;
const JOINS = 250;
const LINES = 40;

/** Spreads so many acts evenly over a measurement. */
async function paced(count: number, act: (index: number) => unknown): Promise<void> {
  const acts = Array.from({ length: count }, (_, index) =>
    wait((index * SECONDS) / count).then(() => act(index)),
  );
  await Promise.all([...acts, wait(SECONDS)]);
}

/** What a join and a chat line cost in a crowded lobby, and what they do to the matches next door. */
export function crowdedLobby(): Promise<string> {
  return tryOut(arcadehub, async (trial) => {
    const wires: Wire[] = [];
    let names = 0;
    const signIn = (): Promise<TestPlayer> =>
      TestPlayer.signIn(trial.server.url, `Idler ${names++}`);
    const enter = async (player: TestPlayer): Promise<number> =>
      wires.push(await Wire.enter(player, '/api/lobby'));
    await trial.load.growTo(ROOMS);

    const rows: string[][] = [];
    for (const crowd of CROWDS) {
      await inLanes(crowd - wires.length, JOINING_AT_ONCE, async () => enter(await signIn()));
      const newcomers: TestPlayer[] = [];
      while (newcomers.length < JOINS) newcomers.push(await signIn());

      const idle = await measureSettled(trial, { warmUpSeconds: 3, seconds: SECONDS });
      const talk = await measure(trial, () =>
        paced(LINES, (index) => {
          at(wires, index).send('chat', { text: 'Anyone for a match?' });
        }),
      );
      const joins = await measure(trial, () =>
        paced(JOINS, (index) => enter(at(newcomers, index))),
      );
      const msEach = ({ cpu, seconds }: Figures, count: number): string =>
        (((cpu - idle.cpu) * seconds * 1000) / count).toFixed(1);
      rows.push([
        String(crowd),
        msEach(joins, JOINS),
        msEach(talk, LINES),
        ...[idle, joins, talk].map(({ onTimeShare }) => onTimeShare.toFixed(3)),
        idle.cpu.toFixed(2),
        idle.megabytes.toFixed(0),
      ]);
    }
    const onTime = ['Ticks on time: idle', 'with joins', 'with chat'];
    return markdownTable(
      ['In the lobby', 'CPU ms a join', 'CPU ms a chat line', ...onTime, 'Idle CPU', 'MB'],
      rows,
    );
  });
}
