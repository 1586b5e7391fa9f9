import type { EnergyType } from '../../../../rules/enums.ts';
import { ENERGY_COLOURS, INK, mix } from './palette.ts';
import { flat, oval, placed, type Shape } from './shapes.ts';
import { SYMBOLS } from './symbols.ts';

/** Wider and taller than any card's window. */
const SKY = 'M-160-120H160V120H-160Z';
const GROUND = 'M-160 40Q0 22 160 40V120H-160Z';
const HILLS = 'M-160 40V20Q-110-10-60 16T30 12Q80-14 160 22V40Z';
const PEAKS = 'M-160 40-110 0-90 14-60-18-34 16-10 4 24 20 58-24 84 10 104-4 160 40Z';
const SKYLINES: Record<EnergyType, string> = {
  leaf: 'M-160 40V10A22 22 0 0 1-100 0 24 24 0 0 1-54-4 18 18 0 0 1-30 20H30A18 18 0 0 1 50-8 24 24 0 0 1 96-2 30 30 0 0 1 160 10V40Z',
  ember: 'M-160 40-100 22-70-14-62-9-52-14-24 24H30L52-2 60 2 68-2 100 26 160 40Z',
  tide: 'M-160 40V16Q-120 24-100 2-100 22-70 18T-40 0Q-40 22 0 18T56 0Q56 22 80 18T110 2Q120 24 160 16V40Z',
  spark: 'M-160 40V16H-90V-4H-74V12H-62V-18H-46V20H40V0H54V-22H68V10H84V-4H100V16H160V40Z',
  stone: 'M-160 40-100 24-92-6H-76L-72 6-64-20H-46L-36 26H38L48-8H76L84 22 160 40Z',
  frost: PEAKS,
  dream: HILLS,
  shade: 'M-160 40-90 20-78-20-68 14-54-30-40 22H36L50-16 58 12 72-32 88 20 160 40Z',
  colourless: HILLS,
};

/** Each sky is of another hue than its creatures, so that they stand out. */
const SKIES: Record<EnergyType, string> = {
  leaf: '#58b8ff',
  ember: '#c95cb0',
  tide: '#5cf0d0',
  spark: '#6f8cff',
  stone: '#7fc8ff',
  frost: '#5a6cff',
  dream: '#7a6bff',
  shade: '#3fd6c8',
  colourless: '#6fc3ff',
};

export function glow(colour: string): Shape[] {
  return [
    flat(SKY, mix(colour, INK, 0.72)),
    flat(oval(0, 4, 66), colour, 0.13),
    flat(oval(0, 4, 46), colour, 0.16),
  ];
}

export function rays(colour: string): Shape[] {
  const wedges = [flat('M-14-160H14L-14 160H14Z', colour, 0.12)];
  return [
    ...glow(colour),
    ...[0, 30, 60, 90, 120, 150].flatMap((turn) => placed(wedges, 0, 0, 1, turn)),
  ];
}

/** A type's homeland. The seed scatters its symbol over the sky. */
export function homeland(type: EnergyType, seed: number, grand: boolean): Shape[] {
  const colour = ENERGY_COLOURS[type];
  const motes = [-68, -42, 42, 68].flatMap((x, index) => {
    const scatter = (seed >> (index * 2)) % 16;
    return placed(
      [flat(SYMBOLS[type], colour, 0.5)],
      x,
      -42 + scatter * 1.5,
      0.4,
      scatter * 4 - 30,
    );
  });
  return [
    ...(grand ? rays : glow)(SKIES[type]),
    ...motes,
    flat(SKYLINES[type], mix(colour, INK, 0.82)),
    flat(GROUND, mix(colour, INK, 0.58)),
  ];
}
