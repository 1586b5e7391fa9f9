import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import * as z from 'zod';
import { startDelayProxy } from '#server/testing/delay-proxy';
import { at } from '#shared/kit/at';
import config from '../../playwright.config.ts';
import { BuiltServer } from '../e2e/built-server.ts';
import { playMatch, type Played } from './play-match.ts';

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
    latency: { type: 'string', multiple: true, default: ['0', '80', '150', '300'] },
    'snake-seconds': { type: 'string', default: '90' },
    'pong-seconds': { type: 'string', default: '480' },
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
const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;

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

async function pageScript(): Promise<string> {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'feel' } },
  });
  const bundle = Array.isArray(built) ? at(built, 0) : built;
  if (!('output' in bundle)) throw new Error('The scripted player did not build.');
  return bundle.output[0].code;
}

const script = await pageScript();
const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-feel-'));
const server = new BuiltServer(dataDir);
const browser = await chromium.launch(config.use?.launchOptions);
try {
  await server.start();
  console.log(`${row(HEADINGS)}\n${row(HEADINGS.map(() => '---'))}`);
  for (const roundTripMs of options.latency) {
    const delay = { roundTripMs, jitterMs: JITTER_MS };
    const proxy = await startDelayProxy(Number(new URL(server.url).port), delay);
    try {
      const rig = { browser, script, url: `http://127.0.0.1:${proxy.port}` };
      const snake = await playMatch(rig, 'snake', options['snake-seconds']);
      const pong = await playMatch(rig, 'pong', options['pong-seconds']);
      const trials = [[...snake.keys, ...pong.keys], snake.counted, pong.counted];
      const rates = [snake, pong].map((match) => Math.round(match.frames / match.seconds));
      const figures = [...trials.map(share), sizes(snake), sizes(pong), rates.join(' and ')];
      console.log(row([`${roundTripMs} ms`, ...figures]));
      const met = trials.every((each) => passed(each) / each.length >= TARGET.share);
      if (roundTripMs === TARGET.roundTripMs && !met) process.exitCode = 1;
    } finally {
      proxy.close();
    }
  }
  if (process.exitCode) console.error(`A share at ${TARGET.roundTripMs} ms is below its target.`);
} finally {
  await browser.close();
  await server.stop();
  await rm(dataDir, { recursive: true });
}
