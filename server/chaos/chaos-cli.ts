import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism, loadavg } from 'node:os';
import { dirname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { SECOND } from '#server/platform/time/clock';
import { violationsIn } from './checks.ts';
import { report } from './report.ts';
import { runChaos } from './run-chaos.ts';
import { FAULT_KINDS, type FaultKind } from './schedule.ts';

const LOG_FILE = '.cache/chaos/servers.log';

const MAX_MATCHES = 100_000;
/** The time limit is several times what a run needs. */
const LIMIT_SECONDS = { base: 300, perMatch: 3 };

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_MATCHES) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_MATCHES}.`);
}

async function keepLogs(lines: object[]): Promise<void> {
  await mkdir(dirname(LOG_FILE), { recursive: true });
  await writeFile(LOG_FILE, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

const options = new Command('npm run chaos --')
  .description('Plays on a cluster of its own while breaking it, and checks that nothing is lost.')
  .option('--seed <text>', 'decides the faults and when each player resigns', '1')
  .option('--matches <count>', 'how many to play at least', parseCount, 200)
  .option('--players <count>', 'how many play in each way', parseCount, 4)
  .addOption(
    new Option('--faults <kinds...>', 'only these').choices(FAULT_KINDS).default(FAULT_KINDS),
  )
  .parse()
  .opts<{ seed: string; matches: number; players: number; faults: FaultKind[] }>();

const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => stop.abort(new Error('The run was interrupted.')));
}
const limit = LIMIT_SECONDS.base + LIMIT_SECONDS.perMatch * options.matches;
setTimeout(() => stop.abort(new Error(`The run did not end in ${limit} s.`)), limit * SECOND);

try {
  const outcome = await runChaos({
    ...options,
    signal: stop.signal,
    say: console.error,
    keepLogs,
  });
  const machine = `${availableParallelism()} cores, load ${(loadavg()[0] ?? 0).toFixed(1)}`;
  console.log(`\nSeed ${options.seed}, ${process.uptime().toFixed(0)} s, ${machine}`);
  console.log(`${report(outcome)}\n\nThe servers' logs are in ${LOG_FILE}.`);
  process.exit(violationsIn(outcome.evidence).length === 0 ? 0 : 1);
} catch (error) {
  // Ctrl-C reaches the servers too, and what fails because of that is not the cause.
  const cause: unknown = stop.signal.aborted ? stop.signal.reason : error;
  console.error(cause instanceof Error ? cause.message : String(cause));
  process.exit(1);
}
