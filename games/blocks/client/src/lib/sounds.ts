import type { Note, Sound } from '#shared/bridge/sound';
import type { Cue } from './cues.ts';

const run = (pitches: number[], apart: number, wave: Note['wave'] = 'square'): Note[] =>
  pitches.map((pitch, index) => ({
    wave,
    pitch,
    at: index * apart,
    seconds: 0.22,
    gain: 0.6,
    cutoff: 3600,
  }));

const SOUNDS = {
  moved: { volume: 0.18, notes: [{ wave: 'triangle', pitch: 72, seconds: 0.035 }] },
  turned: { volume: 0.28, notes: [{ wave: 'triangle', pitch: 76, slide: 5, seconds: 0.07 }] },
  held: { volume: 0.4, notes: run([74, 67], 0.05, 'triangle') },
  locked: { volume: 0.4, notes: [{ wave: 'sine', pitch: 55, slide: -7, seconds: 0.09 }] },
  slammed: {
    volume: 0.7,
    notes: [
      { wave: 'sine', pitch: 52, slide: -16, seconds: 0.16 },
      { wave: 'noise', pitch: 80, seconds: 0.06, gain: 0.5, cutoff: 3000 },
    ],
  },
  flourish: { volume: 0.8, notes: run([81, 88, 85, 93], 0.06, 'triangle') },
  attacked: { volume: 0.55, notes: run([58, 57], 0.1, 'saw') },
  rose: {
    volume: 0.8,
    notes: [
      { wave: 'saw', pitch: 33, slide: 7, seconds: 0.25, cutoff: 700 },
      { wave: 'noise', pitch: 55, seconds: 0.2, gain: 0.6, cutoff: 1200 },
    ],
  },
  levelUp: { volume: 0.6, notes: run([69, 74, 81], 0.09, 'triangle') },
  toppedOut: {
    volume: 1,
    notes: [
      ...run([64, 60, 57, 45], 0.12, 'saw'),
      { wave: 'noise', pitch: 60, seconds: 0.7, cutoff: 1800 },
    ],
  },
} satisfies Record<string, Sound>;

const CHORD = [69, 73, 76, 81, 85];
/** Semitones up, for each clear in a row. */
const COMBO_STEPS = [0, 2, 4, 5, 7, 9, 12];
/** By combo, then by lines: one more note for each line. */
const CLEARS: Sound[][] = COMBO_STEPS.map((step) =>
  [1, 2, 3, 4].map((lines) => ({
    volume: 0.6 + 0.1 * lines,
    notes: run(
      CHORD.slice(0, lines + 1).map((pitch) => pitch + step),
      0.045,
    ),
  })),
);

/** A player hears their own well, and a spectator the large moments of all. */
export function soundOf(cue: Cue, ownSeat: number | undefined): Sound | undefined {
  if (cue.type === 'toppedOut') return SOUNDS.toppedOut;
  if (cue.type === 'attacked') return cue.target === ownSeat ? SOUNDS.attacked : undefined;
  const large = cue.type === 'cleared' || cue.type === 'flourish' || cue.type === 'rose';
  if (ownSeat === undefined ? !large : cue.seat !== ownSeat) return undefined;
  if (cue.type === 'cleared') {
    return CLEARS[Math.min(cue.combo, CLEARS.length) - 1]?.[Math.max(cue.rows.length - 1, 0)];
  }
  return cue.type === 'locked' && cue.dropped > 0 ? SOUNDS.slammed : SOUNDS[cue.type];
}
