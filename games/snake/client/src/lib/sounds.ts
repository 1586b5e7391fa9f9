import type { Sound } from '#shared/bridge/sound';
import type { SnakeEvent } from '../../../rules/state.ts';

export const SOUNDS: Record<SnakeEvent['type'], Sound> = {
  ate: {
    volume: 0.9,
    notes: [
      { wave: 'sine', pitch: 57, slide: 19, seconds: 0.09 },
      { wave: 'square', pitch: 81, at: 0.03, seconds: 0.08, gain: 0.35, cutoff: 3500 },
      { wave: 'triangle', pitch: 88, at: 0.08, seconds: 0.2, gain: 0.7 },
    ],
  },
  died: {
    volume: 1,
    notes: [
      { wave: 'noise', pitch: 40, seconds: 0.55, cutoff: 1800, gain: 1.6 },
      { wave: 'sine', pitch: 52, slide: -26, seconds: 0.45, hold: 0.05 },
      { wave: 'saw', pitch: 64, slide: -30, seconds: 0.6, gain: 0.5, cutoff: 1600 },
    ],
  },
  survived: {
    volume: 0.6,
    notes: [
      { wave: 'triangle', pitch: 76, at: 0.25, seconds: 0.2 },
      { wave: 'triangle', pitch: 81, at: 0.34, seconds: 0.45 },
    ],
  },
};
