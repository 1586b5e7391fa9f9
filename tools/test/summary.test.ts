import { expect, test } from '@jest/globals';
import { summarize, tallyJest, tallyPlaywright } from './summary.ts';

const unit = tallyJest({
  numPassedTests: 1,
  numFailedTests: 0,
  numRuntimeErrorTestSuites: 0,
  testResults: [
    {
      assertionResults: [
        { fullName: 'ratings on SQLite add up', status: 'passed' },
        { fullName: 'ratings on PostgreSQL add up', status: 'pending' },
        { fullName: 'an unwritten test', status: 'todo' },
      ],
    },
  ],
});
const browser = (stats) =>
  tallyPlaywright(
    { stats: { expected: 0, unexpected: 0, flaky: 0, skipped: 0, ...stats } },
    'in Chromium',
  );

test('skips are named with their remedy, above a plain last line', () => {
  expect(summarize([unit, browser({ skipped: 3 })], { noSkip: false })).toEqual({
    ok: true,
    lines: [
      expect.stringMatching(/^Skipped 1, since PostgreSQL was not found: .*apt install postgresql/),
      'Skipped 1: an unwritten test',
      expect.stringMatching(/^Skipped 3, since Chromium was not found: .*apt install chromium/),
      '1 passed, 0 failed, 5 skipped',
    ],
  });
});

test.each([
  ['a forbidden skip', [unit], '1 passed, 2 failed, 0 skipped'],
  ['a flaky test', [browser({ expected: 2, flaky: 1 })], '2 passed, 1 failed, 0 skipped'],
  ['running nothing', [browser({})], '0 passed, 0 failed, 0 skipped'],
])('%s fails the run', (_name, tallies, last) => {
  const { ok, lines } = summarize(tallies, { noSkip: true });
  expect([ok, lines.at(-1)]).toEqual([false, last]);
});
