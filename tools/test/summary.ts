import * as z from 'zod';

/** What one test runner did. */
export interface Tally {
  passed: number;
  failed: number;
  /** The name of each test that did not run. */
  skipped: string[];
}

const jestReportShape = z.object({
  numPassedTests: z.int(),
  numFailedTests: z.int(),
  numRuntimeErrorTestSuites: z.int(),
  testResults: z.array(
    z.object({ assertionResults: z.array(z.object({ fullName: z.string(), status: z.string() })) }),
  ),
});

export function tallyJest(json: unknown): Tally {
  const report = jestReportShape.parse(json);
  return {
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report.testResults
      .flatMap(({ assertionResults }) => assertionResults)
      .filter(({ status }) => status !== 'passed' && status !== 'failed')
      .map(({ fullName }) => fullName),
  };
}

const playwrightReportShape = z.object({
  stats: z.object({ expected: z.int(), unexpected: z.int(), flaky: z.int(), skipped: z.int() }),
});

/** A test that passes only on a retry counts as failed. */
export function tallyPlaywright(json: unknown, skipName: string): Tally {
  const { expected, unexpected, flaky, skipped } = playwrightReportShape.parse(json).stats;
  return {
    passed: expected,
    failed: unexpected + flaky,
    skipped: Array<string>(skipped).fill(skipName),
  };
}

/** A test that needs one of these programs has its name in its own. */
const PROGRAMS = {
  PostgreSQL: 'start Docker, or install it (apt install postgresql, brew install postgresql)',
  pg_dump: 'install it (apt install postgresql-client, brew install postgresql)',
  Redis: 'start Docker, or install it (apt install redis-server, brew install redis)',
  nginx: 'install it (apt install nginx-light, brew install nginx)',
  Chromium: 'install it (apt install chromium), or run: npx playwright install chromium',
  Prometheus: 'install it (apt install prometheus, brew install prometheus)',
  'Electron Forge':
    'on Linux with Node 22.13 or later, run: npm run desktop:install; apt install fakeroot zip (under an older Node, FORGE_NODE names the newer)',
};

function explainSkips(skipped: readonly string[]): string[] {
  const reasons = skipped.map((name) => {
    const needed = Object.entries(PROGRAMS).find(([program]) => name.includes(program));
    return needed ? `, since ${needed[0]} was not found: ${needed[1]}` : `: ${name}`;
  });
  return [...new Set(reasons)].map(
    (reason) => `Skipped ${reasons.filter((other) => other === reason).length}${reason}`,
  );
}

/** The closing lines of a test run, and whether it passed. */
export function summarize(
  tallies: readonly Tally[],
  { noSkip }: { noSkip: boolean },
): { lines: string[]; ok: boolean } {
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const skipped = tallies.flatMap((tally) => tally.skipped);
  const forbidden = noSkip ? skipped.length : 0;
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, forbidden);
  return {
    ok: failed === 0 && passed > 0,
    lines: [
      ...explainSkips(skipped),
      ...(forbidden > 0 ? ['With ARCADEHUB_NO_SKIP=1, each skip is a failure.'] : []),
      `${passed} passed, ${failed} failed, ${skipped.length - forbidden} skipped`,
    ],
  };
}
