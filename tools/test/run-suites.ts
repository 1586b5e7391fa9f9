import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readIfPresent, ROOT } from '../setup/files.js';
import { run } from '../setup/run.js';
import { findChromium } from './chromium.ts';
import { summarize, tallyJest, tallyPlaywright, type Tally } from './summary.ts';

const REPORTS = join(ROOT, '.cache', `test-${process.pid}`);
const REPORT = join(REPORTS, 'report.json');
const JEST = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
];
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test'];

/** A runner that fails with no failing test, as on too little coverage, counts as one failure. */
async function runSuite(args: string[], read: (report: unknown) => Tally): Promise<Tally> {
  mkdirSync(REPORTS, { recursive: true });
  const status = await run(process.execPath, args, {
    env: { ...process.env, NODE_ENV: 'test', PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT },
  });
  const report = readIfPresent(REPORT);
  rmSync(REPORTS, { recursive: true });
  if (report === undefined) return { passed: 0, failed: 1, skipped: [] };
  const tally = read(JSON.parse(report));
  return { ...tally, failed: Math.max(tally.failed, status === 0 ? 0 : 1) };
}

const unit = await runSuite([...JEST, '--coverage', '--json', '--outputFile', REPORT], tallyJest);
// Playwright reports the tests that it only lists as skipped.
const browser = findChromium()
  ? await runSuite([...PLAYWRIGHT, '--reporter=list,json'], (report) =>
      tallyPlaywright(report, 'among the browser tests'),
    )
  : await runSuite([...PLAYWRIGHT, '--reporter=json', '--list'], (report) =>
      tallyPlaywright(report, 'in Chromium'),
    );

const { lines, ok } = summarize([unit, browser], { noSkip: process.env.ARCADEHUB_NO_SKIP === '1' });
console.log(['', ...lines].join('\n'));
process.exitCode = ok ? 0 : 1;
