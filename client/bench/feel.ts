import { parseArgs } from 'node:util';
import * as z from 'zod';
import { startDelayProxy } from '#server/testing/delay-proxy';
import { at } from '#shared/kit/at';
import { markdownTable } from '../../server/bench/markdown-table.ts';
import { pageScript } from './page-script.ts';
import { playMatch, type Played } from './play-match.ts';
import { withRig } from './rig.ts';

const JITTER_MS = 30;
const TARGET = { roundTripMs: 150, share: 0.99 };
const HEADINGS = [
  'Round trip',
  'Keys shown on the next frame',
  'Turns on the cell seen',
  'Seen hits that counted',
  'Snake corrections, cells',
  'Pong corrections, px',
  'Frames a second',
];

const { values } = parseArgs({
  options: {
    latency: { type: 'string', multiple: true, default: ['150'] },
    'snake-seconds': { type: 'string', default: '20' },
    'pong-seconds': { type: 'string', default: '60' },
  },
});
const seconds = z.coerce.number().int().min(3);
const options = z
  .object({
    latency: z.array(z.coerce.number().min(0)),
    'snake-seconds': seconds,
    'pong-seconds': seconds,
  })
  .parse(values);

const passed = (trials: boolean[]): number => trials.filter(Boolean).length;

function share(trials: boolean[]): string {
  if (trials.length === 0) return 'no samples';
  return `${((100 * passed(trials)) / trials.length).toFixed(1)}% (${passed(trials)}/${trials.length})`;
}

function sizes({ corrections }: Played): string {
  if (corrections.length === 0) return 'none';
  const sorted = corrections.toSorted((a, b) => a - b);
  const [median, most] = [at(sorted, sorted.length >> 1), at(sorted, sorted.length - 1)];
  return `${sorted.length}, median ${median.toFixed(1)}, most ${most.toFixed(1)}`;
}

const script = await pageScript('page.ts');
const rows: string[][] = [];
await withRig(async ({ browser, url }) => {
  for (const roundTripMs of options.latency) {
    console.error(`Playing at ${roundTripMs} ms.`);
    const delay = { roundTripMs, jitterMs: JITTER_MS };
    const proxy = await startDelayProxy(Number(new URL(url).port), delay);
    try {
      const rig = { browser, url: `http://127.0.0.1:${proxy.port}` };
      const snake = await playMatch(rig, script, 'snake', options['snake-seconds']);
      const pong = await playMatch(rig, script, 'pong', options['pong-seconds']);
      const trials = [[...snake.keys, ...pong.keys], snake.counted, pong.counted];
      const rates = [snake, pong].map((match) => Math.round(match.frames / match.seconds));
      const figures = [...trials.map(share), sizes(snake), sizes(pong), rates.join(' and ')];
      rows.push([`${roundTripMs} ms`, ...figures]);
      const met = trials.every((each) => passed(each) / each.length >= TARGET.share);
      if (roundTripMs === TARGET.roundTripMs && !met) process.exitCode = 1;
    } finally {
      proxy.close();
    }
  }
}).finally(() => {
  // A failure late in a long run keeps the rows before it.
  console.log(markdownTable(HEADINGS, rows));
});
if (process.exitCode) console.error(`A share at ${TARGET.roundTripMs} ms is below its target.`);
