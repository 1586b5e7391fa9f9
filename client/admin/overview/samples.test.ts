import { expect, test } from '@jest/globals';
import { READINGS, seriesOf, withSample } from './samples.ts';

const sample = (at, cpuSeconds = 0) => ({ at, figures: { process_cpu_seconds_total: cpuSeconds } });

test('CPU is the share of a core between two samples, with a gap at a restart', () => {
  const samples = [sample(0, 10), sample(2, 11), sample(4, 0.5), sample(8, 1.5)];
  expect(seriesOf(samples, READINGS.cpu)).toEqual([
    [0, 2, 4, 8],
    [null, 50, null, 25],
  ]);
});

test('ten minutes are kept, in order even when the clock is set back', () => {
  const samples = [sample(0), sample(100), sample(500)];
  expect(withSample(samples, sample(700)).map(({ at }) => at)).toEqual([100, 500, 700]);
  expect(withSample(samples, sample(200)).map(({ at }) => at)).toEqual([0, 100, 200]);
});
