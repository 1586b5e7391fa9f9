import type { Note, Recipe } from '#shared/bridge/sound';
import type { EmoteId } from '#shared/protocol/emotes';

/** The platform's own sounds, by name. */
export type Cue =
  'click' | 'countdown' | 'go' | 'win' | 'draw' | 'loss' | 'matchFound' | 'invite' | EmoteId;

const CUTOFF = 3200;
const QUICK = 0.08;

/** Notes `gap` seconds apart, of which the last rings out. */
function run(wave: Note['wave'], gap: number, pitches: number[]): Note[] {
  return pitches.map((pitch, i) => {
    const seconds = gap * (i === pitches.length - 1 ? 5 : 2);
    return { wave, pitch, at: i * gap, seconds, cutoff: CUTOFF };
  });
}

function chord(at: number, seconds: number, pitches: number[]): Note[] {
  return pitches.map((pitch) => {
    return { wave: 'saw', pitch, at, seconds, attack: 0.01, gain: 0.5, cutoff: CUTOFF };
  });
}

function emote(wave: Note['wave'], ...pitches: number[]): Recipe {
  return { volume: 0.45, notes: run(wave, QUICK, pitches) };
}

/** They keep to the music's key. */
export const CUES: Record<Cue, Recipe> = {
  click: {
    volume: 1,
    notes: [
      { wave: 'sine', pitch: 88, slide: -12, seconds: 0.045 },
      { wave: 'noise', pitch: 105, seconds: 0.01, gain: 0.4 },
    ],
  },
  countdown: {
    volume: 0.6,
    notes: [{ wave: 'square', pitch: 69, seconds: 0.22, hold: 0.06, cutoff: 1800 }],
  },
  go: {
    volume: 0.9,
    notes: [
      { wave: 'square', pitch: 81, seconds: 0.6, hold: 0.12, cutoff: CUTOFF },
      ...chord(0, 0.7, [57, 64, 69]),
    ],
  },
  win: {
    volume: 1,
    notes: [...run('square', 0.11, [67, 72, 76, 79, 84]), ...chord(0.44, 1.4, [48, 60, 67, 76])],
  },
  draw: {
    volume: 0.7,
    notes: [...run('triangle', 0.16, [74, 67, 74]), ...chord(0.32, 1, [55, 62])],
  },
  loss: {
    volume: 0.7,
    notes: [...run('triangle', 0.2, [76, 72, 71, 69]), ...chord(0.6, 1.3, [45, 57, 60])],
  },
  matchFound: { volume: 0.7, notes: run('triangle', 0.07, [69, 76, 81, 88]) },
  invite: { volume: 0.6, notes: run('sine', 0.11, [79, 84, 88]) },
  hello: emote('triangle', 72, 79),
  luck: emote('triangle', 72, 76, 79, 84),
  nice: emote('square', 76, 79, 84),
  wow: emote('sine', 67, 79, 91),
  oops: emote('saw', 67, 64, 58),
  laugh: emote('square', 81, 77, 81, 77, 81),
  thanks: emote('sine', 84, 79),
  gg: emote('triangle', 79, 76, 79, 84),
};
