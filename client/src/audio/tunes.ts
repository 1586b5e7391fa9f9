import type { EmoteId } from '#shared/protocol/emotes';
import type { Tune } from './sounds.ts';

const STEP_SECONDS = 0.08;
const LAST_NOTE_SECONDS = 0.25;

/** Quick steps, of which the last rings out. */
function jingle(wave: OscillatorType, ...pitches: number[]): Tune {
  const last = pitches.length - 1;
  return {
    wave,
    notes: pitches.map((pitch, i) => [pitch, i === last ? LAST_NOTE_SECONDS : STEP_SECONDS]),
  };
}

export const EMOTE_TUNES: Record<EmoteId, Tune> = {
  hello: jingle('triangle', 3, 10),
  luck: jingle('triangle', 3, 7, 10, 15),
  nice: jingle('square', 7, 10, 15),
  wow: jingle('sine', -2, 10, 22),
  oops: jingle('sawtooth', -2, -5, -11),
  laugh: jingle('square', 12, 8, 12, 8, 12),
  thanks: jingle('sine', 15, 10),
  gg: jingle('triangle', 10, 7, 10, 15),
};

export const INVITE_TUNE = jingle('sine', 10, 15, 19);
