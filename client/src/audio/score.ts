import { at } from '#shared/kit/at';

export const BEATS_PER_MINUTE = 100;
/** The score counts time in sixteenth notes, called steps. */
export const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;

export type Instrument = 'pad' | 'bass' | 'arpeggio' | 'lead' | 'bell' | 'kick' | 'snare' | 'hat';

export interface Stroke {
  instrument: Instrument;
  step: number;
  steps: number;
  pitch: number;
  /** From 0 to 1. */
  force: number;
}

interface Chord {
  root: number;
  tones: readonly number[];
}

// In A minor, voiced so that each tone moves little from chord to chord.
const Am: Chord = { root: 33, tones: [57, 60, 64, 67] };
const F: Chord = { root: 29, tones: [57, 60, 64, 65] };
const C: Chord = { root: 36, tones: [55, 60, 62, 64] };
const G: Chord = { root: 31, tones: [55, 59, 62, 67] };
const Dm: Chord = { root: 38, tones: [57, 60, 62, 65] };
const Em: Chord = { root: 28, tones: [55, 59, 62, 64] };

/** A bar of melody, in eighth notes: a pitch starts a note, `-` holds it and `.` rests. */
type Phrase = string;

interface Section {
  bars: readonly (readonly [Chord, Phrase?])[];
  singer: 'lead' | 'bell';
  /** One mark per step: `X` is hard, `x` soft and `.` nothing. */
  rhythm: Record<'kick' | 'snare' | 'hat' | 'bass', string>;
  /** Which of the chord's tones each step plays, over and over. */
  arpeggio: readonly number[];
}

const SECTIONS: readonly Section[] = [
  {
    bars: [
      [Am],
      [F],
      [C],
      [G, '. . . . 74 - 71 -'],
      [Am, '76 - - - - - . .'],
      [F],
      [C, '. . . . 79 - 76 -'],
      [G, '74 - - - - - . .'],
    ],
    singer: 'bell',
    rhythm: {
      kick: 'X.......X.......',
      snare: '................',
      hat: '..x...x...x...x.',
      bass: 'X.x.x.x.X.x.x.x.',
    },
    arpeggio: [0, 2, 1, 3, 2, 1, 3, 2],
  },
  {
    bars: [
      [Am, '76 - - 72 - 74 76 -'],
      [F, '72 - - 69 - - . .'],
      [C, '67 - 72 74 76 - 79 -'],
      [G, '74 - - - - - . .'],
      [Am, '76 - - 72 - 74 76 -'],
      [F, '81 - - 79 - 76 72 -'],
      [Dm, '74 - - 77 76 - 72 -'],
      [Em, '71 - - - - - . .'],
    ],
    singer: 'lead',
    rhythm: {
      kick: 'X.......X.x.....',
      snare: '....X.......X...',
      hat: 'x.X.x.X.x.X.x.X.',
      bass: 'X.x.X.x.X.x.X.xx',
    },
    arpeggio: [0, 1, 2, 3],
  },
  {
    bars: [
      [F, '81 - - - 79 - 81 84'],
      [G, '83 - - 79 - - 74 -'],
      [Em, '79 - - - 76 - 79 83'],
      [Am, '81 - - 76 - - . .'],
      [Dm, '77 - - 76 - 74 - 81'],
      [G, '79 - - 74 - 76 77 -'],
      [C, '76 - - - 74 - 72 -'],
      [Em, '71 - - - 67 - . .'],
    ],
    singer: 'lead',
    rhythm: {
      kick: 'X...X...X...X...',
      snare: '....X.......X...',
      hat: 'xxX.xxX.xxX.xxXx',
      bass: 'x.Xxx.Xxx.Xxx.Xx',
    },
    arpeggio: [3, 2, 0, 3, 2, 0, 1, 2],
  },
  {
    bars: [
      [Am, '69 - - - - - . .'],
      [F, '. . 76 - 72 - 69 -'],
      [Dm, '74 - - - - - . .'],
      [Am, '. . 72 - 71 - 69 -'],
      [F, '72 - - - - - 76 -'],
      [C, '79 - - - - - . .'],
      [Dm, '77 - - 76 - - 74 -'],
      [G, '71 - - - - - . .'],
    ],
    singer: 'bell',
    rhythm: {
      kick: 'X.........x.....',
      snare: '........x.......',
      hat: '....x.......x...',
      bass: 'X.....x.X.....x.',
    },
    arpeggio: [0, 2, 3, 1, 2, 3],
  },
];

const SNARE_FILL = '....X.....x.X.xx';
const SOFT = 0.6;

function beat(instrument: Instrument, marks: string, pitch = 0): Stroke[] {
  return Array.from(marks).flatMap((mark, step) =>
    mark === '.' ? [] : [{ instrument, step, steps: 2, pitch, force: mark === 'X' ? 1 : SOFT }],
  );
}

function sing(instrument: Instrument, phrase: Phrase): Stroke[] {
  const strokes: Stroke[] = [];
  for (const [eighth, mark] of phrase.split(' ').entries()) {
    if (mark === '-') at(strokes, strokes.length - 1).steps += 2;
    else if (mark !== '.')
      strokes.push({ instrument, step: eighth * 2, steps: 2, pitch: Number(mark), force: 1 });
  }
  return strokes;
}

function barsOf({ bars, singer, rhythm, arpeggio }: Section): Stroke[][] {
  return bars.map(([{ root, tones }, phrase = '.'], bar) => [
    ...tones.map((pitch): Stroke => {
      return { instrument: 'pad', step: 0, steps: STEPS_PER_BAR, pitch, force: 1 };
    }),
    ...Array.from({ length: STEPS_PER_BAR }, (_, step): Stroke => {
      const pitch = at(tones, at(arpeggio, step % arpeggio.length));
      const force = step % STEPS_PER_BEAT === 0 ? 1 : SOFT;
      return { instrument: 'arpeggio', step, steps: 1, pitch, force };
    }),
    ...sing(singer, phrase),
    ...beat('bass', rhythm.bass, root),
    ...beat('kick', rhythm.kick),
    ...beat('snare', bar === bars.length - 1 ? SNARE_FILL : rhythm.snare),
    ...beat('hat', rhythm.hat),
  ]);
}

/** The background music: an opening, a verse, a chorus and a quiet way back to the opening. */
export function compose(): { strokes: Stroke[]; steps: number } {
  const bars = SECTIONS.flatMap(barsOf);
  return {
    strokes: bars.flatMap((strokes, bar) =>
      strokes.map((stroke) => ({ ...stroke, step: stroke.step + bar * STEPS_PER_BAR })),
    ),
    steps: bars.length * STEPS_PER_BAR,
  };
}
