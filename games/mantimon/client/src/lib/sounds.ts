import type { Note, Sound } from '#shared/bridge/sound';
import type { MessageKey } from '../../../rules/events.ts';

function run(wave: Note['wave'], step: number, ...pitches: number[]): Note[] {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    at: index * step,
    seconds: 0.25,
    cutoff: 3500,
  }));
}

const CARD_DOWN: Sound = {
  volume: 0.5,
  notes: [
    { wave: 'noise', pitch: 88, seconds: 0.05, gain: 0.6 },
    { wave: 'sine', pitch: 52, slide: -8, seconds: 0.09 },
  ],
};
const COIN: Sound = { volume: 0.5, notes: run('sine', 0.13, 95, 98, 95, 98, 95, 103) };
const CHIME: Sound = { volume: 0.5, notes: run('triangle', 0.07, 72, 76, 83) };

export const REFUSED: Sound = { volume: 0.35, notes: run('square', 0.09, 45, 41) };

export const SOUNDS: Partial<Record<MessageKey, Sound>> = {
  goesFirst: COIN,
  flipped: COIN,
  playedCreature: CARD_DOWN,
  playedTrainer: CARD_DOWN,
  switchedIn: CARD_DOWN,
  usedAbility: CHIME,
  healed: CHIME,
  turnBegan: { volume: 0.35, notes: run('sine', 0.1, 67, 74) },
  drew: { volume: 0.3, notes: [{ wave: 'noise', pitch: 100, seconds: 0.12, attack: 0.06 }] },
  attachedEnergy: {
    volume: 0.5,
    notes: [{ wave: 'triangle', pitch: 67, slide: 12, seconds: 0.22 }],
  },
  evolved: { volume: 0.7, notes: run('square', 0.07, 60, 64, 67, 72, 76, 79) },
  attacked: {
    volume: 0.5,
    notes: [{ wave: 'noise', pitch: 75, slide: 20, seconds: 0.35, attack: 0.25 }],
  },
  damaged: {
    volume: 0.9,
    notes: [
      { wave: 'sine', pitch: 50, slide: -18, seconds: 0.25 },
      { wave: 'noise', pitch: 72, seconds: 0.15, gain: 0.7, cutoff: 3000 },
    ],
  },
  statusApplied: { volume: 0.5, notes: run('saw', 0.08, 63, 62, 57) },
  knockedOut: {
    volume: 0.9,
    notes: [{ wave: 'saw', pitch: 62, slide: -30, seconds: 0.7, cutoff: 1800 }],
  },
  scored: { volume: 0.7, notes: run('square', 0.09, 74, 78, 86) },
};
