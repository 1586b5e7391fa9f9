import { expect, test } from '@jest/globals';
import { CUES } from './cues.ts';
import { compose } from './score.ts';
import { mixInto, renderNote, renderSound } from './synth.ts';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(['sine', 'triangle', 'square', 'saw'])('a %s at pitch 69 is 440 Hz', (wave) => {
  const samples = renderNote({ wave, pitch: 69, seconds: 1 });
  const rises = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
  expect(Math.abs(rises - 440)).toBeLessThanOrEqual(1);
});

test.each(Object.entries(CUES))('%s peaks by its volume, and starts and ends at rest', (_, cue) => {
  const samples = renderSound(cue);
  expect(peakOf(samples)).toBeCloseTo(0.4 * cue.volume);
  expect(peakOf([samples[0], samples.at(-1)])).toBe(0);
});

test('what runs past the end of a loop comes in at its start', () => {
  const loop = new Float32Array(4);
  mixInto(loop, Float32Array.of(1, 2, 3), 3, 2);
  expect([...loop]).toEqual([4, 6, 0, 2]);
});

test('every pitch of the music is in A minor, and starts within the loop', () => {
  const { strokes, steps } = compose();
  const classes = new Set(strokes.map(({ pitch }) => pitch % 12));
  expect(classes).toEqual(new Set([9, 11, 0, 2, 4, 5, 7]));
  expect(Math.max(...strokes.map(({ step }) => step))).toBe(steps - 1);
});
