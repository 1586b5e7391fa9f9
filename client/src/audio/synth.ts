import type { Note, Recipe } from '#shared/bridge/sound';
import { SAMPLE_RATE } from './sample-rate.ts';

const CONCERT_A = { pitch: 69, hertz: 440 };
const OCTAVE = 12;
/** In seconds: long enough that a note starts without a click. */
const MIN_ATTACK_SECONDS = 0.002;
/** Of a sound at full volume, which leaves room for music and a few sounds at once. */
const EFFECT_PEAK = 0.4;

export type Samples = Float32Array<ArrayBuffer>;

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

const hertzOf = (pitch: number): number =>
  CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);

/** How far a one-pole filter moves towards its input with each sample. */
const easeFor = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);

/** A ramp with its drop rounded over two samples, which would otherwise alias. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) ** 2;
  return ramp;
}

/** `phase` is from 0 to 1, and `step` is how far it moves with each sample. */
function oscillator({ wave, pitch }: Note): (phase: number, step: number) => number {
  switch (wave) {
    case 'sine':
      return (phase) => Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return (phase) => 4 * Math.abs(phase - 0.5) - 1;
    case 'saw':
      return saw;
    case 'square':
      return (phase, step) => saw(phase, step) - saw((phase + 0.5) % 1, step);
    case 'noise': {
      const ease = easeFor(hertzOf(pitch));
      let seed = 1;
      let rumble = 0;
      return () => {
        // A fixed sequence, so that a sound is the same every time.
        seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
        const white = seed / 2 ** 31;
        rumble += (white - rumble) * ease;
        return white - rumble;
      };
    }
  }
}

export function renderNote(note: Note): Samples {
  const {
    pitch,
    seconds,
    slide = 0,
    gain = 1,
    attack = MIN_ATTACK_SECONDS,
    hold = 0,
    cutoff,
  } = note;
  const samples = new Float32Array(samplesIn(seconds));
  const wave = oscillator(note);
  const ease = cutoff === undefined ? 1 : easeFor(cutoff);
  const rise = Math.max(1, samplesIn(attack));
  const fall = Math.max(1, samples.length - samplesIn(attack + hold));
  let step = hertzOf(pitch) / SAMPLE_RATE;
  let phase = 0;
  let dulled = 0;
  let duller = 0;
  for (let i = 0; i < samples.length; i++) {
    if (slide) step = hertzOf(pitch + slide * (1 - (1 - i / samples.length) ** 3)) / SAMPLE_RATE;
    phase = (phase + step) % 1;
    dulled += (wave(phase, step) - dulled) * ease;
    duller += (dulled - duller) * ease;
    const left = Math.min(1, (samples.length - 1 - i) / fall);
    samples[i] = duller * gain * Math.min(1, i / rise) * left * left;
  }
  return samples;
}

/** Adds `part` to `whole`. What runs past the end comes in at the start, as a loop needs. */
export function mixInto(whole: Samples, part: Samples, offset: number, gain = 1): void {
  let place = offset % whole.length;
  for (let i = 0; i < part.length; i++) {
    whole[place] = (whole[place] ?? 0) + (part[i] ?? 0) * gain;
    if (++place === whole.length) place = 0;
  }
}

/** Scales the channels together, so that their loudest sample is `peak`. */
export function normalize(channels: readonly Samples[], peak: number): void {
  let loudest = 0;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) loudest = Math.max(loudest, Math.abs(samples[i] ?? 0));
  }
  if (loudest === 0) return;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) samples[i] = ((samples[i] ?? 0) * peak) / loudest;
  }
}

export function renderSound({ notes, volume }: Recipe): Samples {
  const ends = notes.map(({ at = 0, seconds }) => samplesIn(at) + samplesIn(seconds));
  const samples = new Float32Array(Math.max(1, ...ends));
  for (const note of notes) mixInto(samples, renderNote(note), samplesIn(note.at ?? 0));
  normalize([samples], EFFECT_PEAK * volume);
  return samples;
}
