import type { Sound } from '#shared/bridge/sound';
import type { PongEvent } from '../../../rules/types.ts';

export const SOUNDS: Record<PongEvent['type'], Sound> = {
  hit: {
    volume: 0.8,
    notes: [
      { wave: 'noise', pitch: 95, seconds: 0.025, gain: 0.5 },
      { wave: 'sine', pitch: 62, slide: -12, seconds: 0.1 },
      { wave: 'square', pitch: 69, seconds: 0.14, gain: 0.6, cutoff: 2600 },
    ],
  },
  bounce: {
    volume: 0.5,
    notes: [
      { wave: 'triangle', pitch: 64, seconds: 0.1 },
      { wave: 'noise', pitch: 85, seconds: 0.015, gain: 0.3 },
    ],
  },
  point: {
    volume: 0.9,
    notes: [
      { wave: 'sine', pitch: 50, slide: -17, seconds: 0.3 },
      { wave: 'noise', pitch: 70, seconds: 0.3, gain: 0.5, cutoff: 3000 },
      { wave: 'square', pitch: 76, at: 0.05, seconds: 0.14, gain: 0.5, cutoff: 3500 },
      { wave: 'square', pitch: 81, at: 0.14, seconds: 0.45, gain: 0.5, cutoff: 3500 },
    ],
  },
};
