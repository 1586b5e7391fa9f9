import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';
import { markdownTable } from '../../server/bench/markdown-table.ts';
import type { FrameLog } from './frame-log.ts';
import { hostAsGuest, WINDOW } from './guest.ts';
import { pageScript } from './page-script.ts';
import { withRig, type Rig } from './rig.ts';

const TARGET_RATIO = 0.8;
/** Each game with every seat taken. */
const ROOMS = {
  Snake: { game: 'snake', bots: 3, settings: { variant: 'wrap', startLength: 15 } },
  Pong: { game: 'pong', bots: 1 },
  Blocks: { game: 'blocks', bots: 3 },
};
const HEADINGS = ['Scene', 'Canvas', 'Frames', 'Frames a second', 'Range', 'Of the empty scene'];

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '15' }, runs: { type: 'string', default: '3' } },
});
const { seconds, runs } = z
  .object({
    seconds: z.coerce.number().int().min(LIMITS.timeLimitMinSeconds),
    runs: z.coerce.number().int().min(1),
  })
  .parse(values);

async function closeWithLog(page: Page): Promise<FrameLog> {
  const log = await page.evaluate(() => frameLog);
  await page.context().close();
  if (log.times.length < 2) throw new Error(`Nothing was drawn at ${page.url()}.`);
  return log;
}

async function showEmptyScene({ browser }: Rig, script: string): Promise<FrameLog> {
  const page = await (await browser.newContext({ viewport: WINDOW })).newPage();
  await page.addScriptTag({ content: script });
  await page.waitForFunction(() => frameLog.times.length > 0);
  await page.waitForTimeout(seconds * 1000);
  return closeWithLog(page);
}

/** Frames a second in each run, slowest first. */
function ratesOf(logs: FrameLog[]): number[] {
  return logs
    .map(({ times }) => (1000 * (times.length - 1)) / (at(times, times.length - 1) - at(times, 0)))
    .sort((a, b) => a - b);
}

const median = (sorted: number[]): number => at(sorted, (sorted.length - 1) >> 1);

// Mesa then leaves a GPU alone, where there is one.
process.env.LIBGL_ALWAYS_SOFTWARE = '1';
const emptyScript = await pageScript('empty-page.ts');
const playerScript = await pageScript('frames-page.ts');
const empty: FrameLog[] = [];
const games = Object.entries(ROOMS).map(([name, room]) => ({
  name,
  room,
  logs: Array<FrameLog>(),
}));
await withRig(async (rig) => {
  for (let run = 1; run <= runs; run++) {
    console.error(`Run ${run} of ${runs}.`);
    empty.push(await showEmptyScene(rig, emptyScript));
    for (const { name, room, logs } of games) {
      const wanted = { ...room, botLevel: 'hard', timeLimit: seconds } as const;
      const { page, play } = await hostAsGuest(rig, `${name} ${run}`, wanted, playerScript);
      await play();
      logs.push(await closeWithLog(page));
    }
  }
});

const rows = [{ name: 'Empty scene', logs: empty }, ...games].map(({ name, logs }) => {
  const rates = ratesOf(logs);
  const ratio = median(rates) / median(ratesOf(empty));
  if (ratio < TARGET_RATIO) process.exitCode = 1;
  return [
    name,
    at(logs, 0).size,
    String(logs.reduce((sum, { times }) => sum + times.length, 0)),
    median(rates).toFixed(1),
    `${Math.min(...rates).toFixed(1)} to ${Math.max(...rates).toFixed(1)}`,
    ratio.toFixed(2),
  ];
});
console.log(`${markdownTable(HEADINGS, rows)}\n\nDrawn by ${at(empty, 0).renderer}`);
if (process.exitCode) console.error(`A game is below ${TARGET_RATIO} of the empty scene.`);
