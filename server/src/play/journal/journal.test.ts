import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { BEAT_MS } from '#server/platform/cluster/membership';
import { ManualClock } from '#server/testing/manual-clock';
import { Journal } from './journal.ts';

const STEP_MS = 5;

/** Plays for some beats, and gives the times at which each match was read for a write. */
async function writesOf(count, closing = 0) {
  const clock = new ManualClock();
  const database = { transaction: () => Promise.resolve([]) };
  const journal = new Journal('one', {
    database,
    clock,
    spool: { settled() {} },
    logger: pino({ level: 'silent' }),
  });
  const matches = Array.from({ length: count }, (_, id) => {
    const times = [];
    const match = {
      get tick() {
        return clock.now();
      },
      commandCount: 0,
      commandsFrom: () => void times.push(clock.now()),
    };
    return { times, page: journal.open({ id: String(id), epoch: 1 }, match) };
  });
  for (let elapsed = 0; elapsed < 5 * BEAT_MS; elapsed += STEP_MS) {
    if (elapsed === 2 * BEAT_MS + STEP_MS)
      for (const { page } of matches.splice(0, closing)) void page.finish();
    clock.advance(STEP_MS);
    await journal.settled();
  }
  return { times: matches.map(({ times }) => times), end: clock.now() };
}

test.each([
  [3, 0],
  [250, 0],
  [250, 70],
  [700, 0],
  [700, 300],
])('each of %i matches is written in every beat, when %i others end', async (count, closing) => {
  const { times, end } = await writesOf(count, closing);
  const gaps = times.flatMap((own) => own.map((time, index) => (own[index + 1] ?? end) - time));
  expect(Math.min(...times.map(({ length }) => length))).toBeGreaterThanOrEqual(4);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(BEAT_MS);
});

test('the writes of a busy process are spread over the beat', async () => {
  const atOnce = new Map();
  for (const time of (await writesOf(250)).times.flat())
    atOnce.set(time, (atOnce.get(time) ?? 0) + 1);
  expect(Math.max(...atOnce.values())).toBe(50);
});
