import type { Note } from '#shared/bridge/sound';
import { BEATS_PER_MINUTE, compose, STEPS_PER_BEAT, type Instrument } from './score.ts';
import { mixInto, normalize, renderNote, samplesIn, type Samples } from './synth.ts';

export type Stereo = [left: Samples, right: Samples];

const STEP_SECONDS = 60 / BEATS_PER_MINUTE / STEPS_PER_BEAT;
const PEAK = 0.7;
/** In semitones. Two voices this far off pitch, one to each side, sound wide and warm. */
const DETUNE = 0.06;
/** Each is some steps late and leans to one side. */
const ECHOES = [
  { steps: 3, gains: [0.36, 0.08] },
  { steps: 6, gains: [0.05, 0.22] },
  { steps: 9, gains: [0.11, 0.03] },
] as const;
const ECHOING: readonly Instrument[] = ['arpeggio', 'lead', 'bell'];

/** A note and where it sits, from -1 on the left to 1 on the right. */
type Voice = Note & { pan?: number };

function wide(note: Note, pan: number): Voice[] {
  return [-1, 1].map((side) => ({ ...note, pitch: note.pitch + side * DETUNE, pan: side * pan }));
}

const INSTRUMENTS: Record<Instrument, (pitch: number, seconds: number) => Voice[]> = {
  pad: (pitch, seconds) => {
    const shape = { attack: 0.4, hold: seconds - 0.5, seconds: seconds + 0.7 };
    return wide({ wave: 'saw', pitch, gain: 0.06, cutoff: 1000, ...shape }, 0.8);
  },
  bass: (pitch, seconds) => [
    { wave: 'sine', pitch, seconds, attack: 0.008, hold: 0.08, gain: 0.26 },
    { wave: 'saw', pitch: pitch + 12, seconds, attack: 0.005, hold: 0.04, gain: 0.26, cutoff: 600 },
  ],
  arpeggio: (pitch, seconds) => [
    { wave: 'square', pitch: pitch + 12, seconds: seconds * 1.6, gain: 0.075, cutoff: 1700 },
  ],
  lead: (pitch, seconds) => {
    const shape = { attack: 0.025, hold: seconds * 0.6, seconds: seconds + 0.2 };
    return [
      { wave: 'triangle', pitch, gain: 0.13, ...shape },
      ...wide({ wave: 'saw', pitch, gain: 0.07, cutoff: 2000, ...shape }, 0.5),
    ];
  },
  bell: (pitch, seconds) => [
    { wave: 'sine', pitch, seconds: seconds + 0.8, gain: 0.22, attack: 0.004 },
    { wave: 'sine', pitch: pitch + 19, seconds: 0.4, gain: 0.04, pan: 0.4 },
  ],
  kick: () => [
    { wave: 'sine', pitch: 46, slide: -18, seconds: 0.26, hold: 0.02, gain: 0.55 },
    { wave: 'sine', pitch: 67, slide: -24, seconds: 0.035, gain: 0.2 },
  ],
  snare: () => [
    { wave: 'noise', pitch: 76, seconds: 0.32, gain: 0.36, cutoff: 5000 },
    { wave: 'triangle', pitch: 57, slide: -5, seconds: 0.13, gain: 0.26 },
  ],
  hat: () => [{ wave: 'noise', pitch: 115, seconds: 0.06, gain: 0.2, pan: 0.3 }],
};

function silence(seconds: number): Stereo {
  return [new Float32Array(samplesIn(seconds)), new Float32Array(samplesIn(seconds))];
}

function renderStroke(instrument: Instrument, pitch: number, steps: number): Stereo {
  const voices = INSTRUMENTS[instrument](pitch, steps * STEP_SECONDS);
  const echoes = ECHOING.includes(instrument) ? ECHOES : [];
  const tail = (echoes.at(-1)?.steps ?? 0) * STEP_SECONDS;
  const [left, right] = silence(Math.max(...voices.map(({ seconds }) => seconds)) + tail);
  for (const { pan = 0, ...note } of voices) {
    const samples = renderNote(note);
    mixInto(left, samples, 0, 1 - pan);
    mixInto(right, samples, 0, 1 + pan);
    for (const { steps: late, gains } of echoes) {
      mixInto(left, samples, samplesIn(late * STEP_SECONDS), gains[0]);
      mixInto(right, samples, samplesIn(late * STEP_SECONDS), gains[1]);
    }
  }
  return [left, right];
}

/** One turn of the loop. The last notes ring on into the first bar, so it has no seam. */
export function renderMusic(): Stereo {
  const score = compose();
  const loop = silence(score.steps * STEP_SECONDS);
  const rendered = new Map<string, Stereo>();
  for (const { instrument, pitch, steps, step, force } of score.strokes) {
    const key = `${instrument} ${pitch} ${steps}`;
    const stroke = rendered.get(key) ?? renderStroke(instrument, pitch, steps);
    rendered.set(key, stroke);
    mixInto(loop[0], stroke[0], samplesIn(step * STEP_SECONDS), force);
    mixInto(loop[1], stroke[1], samplesIn(step * STEP_SECONDS), force);
  }
  normalize(loop, PEAK);
  return loop;
}
