/** One tone or hiss. It swells for `attack`, stays for `hold`, and dies away by `seconds`. */
export interface Note {
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  /** In semitones, as in MIDI: 60 is middle C. For noise, the higher it is the thinner the hiss. */
  pitch: number;
  seconds: number;
  /** Seconds from the start of the sound. */
  at?: number;
  /** Semitones that the pitch moves by, most of them early on. */
  slide?: number;
  /** Against the sound's other notes; 1 by default. */
  gain?: number;
  attack?: number;
  hold?: number;
  /** In hertz: what is above it is dulled. */
  cutoff?: number;
}

/** A sound effect. Keep it in a constant, since it is made ready once per object. */
export type Sound = Recipe | Recording;

/** @example import file from './pop.wav?url'; const POP = { file, volume: 0.8 }; */
export interface Recording {
  file: string;
  /** From 0 to 1. */
  volume: number;
}

export interface Recipe {
  /** From 0 to 1. Sounds of the same volume peak at the same level, whatever their notes. */
  volume: number;
  notes: readonly Note[];
}
