import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { arcadehub } from './arcade-load.ts';
import { barChart } from './bar-chart.ts';
import { compact, floor, tutorial } from './baseline-load.ts';
import type { Contender } from './load.ts';
import { markdownTable } from './markdown-table.ts';
import { measureSettled, tryOut, type Figures } from './measure.ts';
import { median } from './median.ts';

const NAMES = ['arcadehub', 'tutorial', 'compact', 'floor'] as const;
const CONTENDERS: Record<(typeof NAMES)[number], Contender> = {
  arcadehub,
  tutorial,
  compact,
  floor,
};
const QUICK = { runs: 1, warmUpSeconds: 3.5, seconds: 5 };
const FULL = { runs: 3, warmUpSeconds: 5, seconds: 15 };
const COLUMNS: [heading: string, figure: keyof Figures, digits: number][] = [
  ['CPU s a second', 'cpu', 3],
  ['Bytes a client a second', 'bytes', 0],
  ['MB', 'megabytes', 0],
  ['Ticks a second', 'ticks', 1],
  ['Delivered on time', 'deliveredShare', 3],
  ['Turns a second', 'turns', 1],
  ['Live snakes', 'liveSnakes', 2],
  ['Length', 'snakeLength', 1],
];
const CHARTED_COLUMNS = 3;

const { values } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    chart: { type: 'string' },
    rooms: { type: 'string', default: '100' },
  },
});
const rooms = z.coerce.number().int().min(1).max(2000).safeParse(values.rooms).data;
if (rooms === undefined) throw new Error('--rooms must be a whole number from 1 to 2000.');
const { runs, ...run } = values.quick ? QUICK : FULL;

const measured = new Map(NAMES.map((name) => [name, new Array<Figures>()]));
// The servers take turns, so that a change in the machine's other load falls on all alike.
for (let round = 0; round < runs; round++) {
  for (const [name, figures] of measured) {
    await tryOut(CONTENDERS[name], async (trial) => {
      await trial.load.growTo(rooms);
      figures.push(await measureSettled(trial, run));
    });
  }
}

function figureOf(name: (typeof NAMES)[number], figure: keyof Figures): number {
  return median((measured.get(name) ?? []).map((one) => one[figure]));
}
const ratio = (figure: keyof Figures, to: (typeof NAMES)[number]): number =>
  Number((figureOf('arcadehub', figure) / figureOf(to, figure)).toFixed(3));

if (values.chart !== undefined) {
  const panels = COLUMNS.slice(0, CHARTED_COLUMNS).map(([title, figure, digits]) => ({
    title,
    bars: NAMES.map((name) => {
      const value = figureOf(name, figure);
      return { name, value, shown: value.toFixed(digits) };
    }),
  }));
  await writeFile(values.chart, barChart(panels));
}
console.log(
  markdownTable(
    ['Server', ...COLUMNS.map(([heading]) => heading)],
    NAMES.map((name) => [
      name,
      ...COLUMNS.map(([, figure, digits]) => figureOf(name, figure).toFixed(digits)),
    ]),
  ),
);
console.log(
  JSON.stringify({
    cpuVsTutorial: ratio('cpu', 'tutorial'),
    cpuVsCompact: ratio('cpu', 'compact'),
    cpuVsFloor: ratio('cpu', 'floor'),
    bytesVsTutorial: ratio('bytes', 'tutorial'),
    rooms,
    liveSnakes: Number(figureOf('arcadehub', 'liveSnakes').toFixed(2)),
    snakeLength: Number(figureOf('arcadehub', 'snakeLength').toFixed(1)),
  }),
);
