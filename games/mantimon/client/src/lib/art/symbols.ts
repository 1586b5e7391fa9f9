import type { EnergyType } from '../../../../rules/enums.ts';

/** One outline for each type, 20 units across and centred on the origin. */
export const SYMBOLS: Record<EnergyType, string> = {
  leaf: 'M8-8C9 3 4 9-4 6L3-3-7 9-9 7-6 4C-9-4-2-9 8-8Z',
  ember:
    'M0-10C1-5 7-3 7 3A7 7 0 0 1-7 3C-7 0-6-2-4-5L-2-1C-1-4-2-7 0-10ZM0 2C-4 6-1 8 0 8S4 6 0 2Z',
  tide: 'M-9-5Q-5-10 0-6T9-7V-2Q5 2 0-1T-9 0ZM-9 3Q-5-2 0 2T9 1V6Q5 10 0 7T-9 8Z',
  spark: 'M3-10-7 2H-1L-3 10 7-3H1Z',
  stone: 'M-9 7-7-3-1-8 6-5 9 7Z',
  frost:
    'M-1.4-10H1.4V-2.4L8-6.2 9.4-3.8 2.8 0 9.4 3.8 8 6.2 1.4 2.4V10H-1.4V2.4L-8 6.2-9.4 3.8-2.8 0-9.4-3.8-8-6.2-1.4-2.4Z',
  dream: 'M1-9A9 9 0 1 0 9 3 7.5 7.5 0 0 1 1-9Z',
  shade: 'M-10 0Q0-13 10 0 0 13-10 0ZM0-5Q-4 0 0 5 4 0 0-5Z',
  colourless: 'M0-9 9 0 0 9-9 0ZM0-4-4 0 0 4 4 0Z',
};
