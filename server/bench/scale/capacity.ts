import { Refused } from '#shared/protocol/errors';
import { arcadehub } from '../arcade-load.ts';
import { tutorial } from '../baseline-load.ts';
import type { Contender } from '../load.ts';
import { markdownTable } from '../markdown-table.ts';
import { measureSettled, tryOut, type Figures } from '../measure.ts';

const ROOMS = { first: 100, step: 50, most: 1000 };
const RUN = { warmUpSeconds: 4, seconds: 10 };
/** Not 0.99, which a baseline's drifting timer misses with no load at all. */
const ON_TIME = 0.95;
/** One bad step may be the machine's doing. */
const MISSES_IN_A_ROW = 2;

type Step = Figures & { rooms: number };

const holds = ({ deliveredShare }: Step): boolean => deliveredShare >= ON_TIME;

function climb(contender: Contender): Promise<Step[]> {
  return tryOut(contender, async (trial) => {
    const steps: Step[] = [];
    for (let rooms = ROOMS.first; rooms <= ROOMS.most; rooms += ROOMS.step) {
      try {
        await trial.load.growTo(rooms);
      } catch (error) {
        // A server whose ticks run late takes no more rooms.
        if (error instanceof Refused) break;
        throw error;
      }
      steps.push({ rooms, ...(await measureSettled(trial, RUN)) });
      if (steps.length - 1 - steps.findLastIndex(holds) >= MISSES_IN_A_ROW) break;
    }
    return steps;
  });
}

/** How many rooms one process holds with its ticks on time. */
export async function capacity(): Promise<string> {
  const climbs = {
    arcadehub: await climb(arcadehub),
    tutorial: await climb(tutorial),
  };
  const table = markdownTable(
    [
      'Server',
      'Rooms',
      'Delivered on time',
      'Ticks a second',
      'CPU s a second',
      'MB',
      'Live snakes',
    ],
    Object.entries(climbs).flatMap(([name, steps]) =>
      steps.map(({ rooms, deliveredShare, ticks, cpu, megabytes, liveSnakes }) => [
        name,
        String(rooms),
        deliveredShare.toFixed(4),
        ticks.toFixed(1),
        cpu.toFixed(2),
        megabytes.toFixed(0),
        liveSnakes.toFixed(2),
      ]),
    ),
  );
  const held = Object.entries(climbs).map(
    ([name, steps]) => `${name} holds ${steps.findLast(holds)?.rooms ?? `under ${ROOMS.first}`}`,
  );
  return `${table}\n\n${held.join(', ')} rooms.`;
}
