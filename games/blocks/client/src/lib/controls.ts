import type { ActionDefinition } from '#shared/bridge/action-definition';
import type { Preference } from '#shared/bridge/preference';
import type { Move } from '../../../rules/types.ts';

export const actions: readonly (ActionDefinition & { id: Move })[] = [
  {
    id: 'left',
    keys: ['ArrowLeft', 'KeyA'],
    pad: ['left'],
    touch: { thumb: 'left', row: 1, column: 1, icon: 'left' },
  },
  {
    id: 'right',
    keys: ['ArrowRight', 'KeyD'],
    pad: ['right'],
    touch: { thumb: 'left', row: 1, column: 2, icon: 'right' },
  },
  {
    id: 'down',
    keys: ['ArrowDown', 'KeyS'],
    pad: ['down'],
    touch: { thumb: 'left', row: 2, column: 2, icon: 'down' },
  },
  {
    id: 'cw',
    keys: ['ArrowUp', 'KeyW'],
    pad: ['south'],
    touch: { thumb: 'right', row: 1, column: 2, icon: 'clockwise' },
  },
  {
    id: 'ccw',
    keys: ['KeyZ', 'KeyQ'],
    pad: ['east'],
    touch: { thumb: 'right', row: 1, column: 1, icon: 'anticlockwise' },
  },
  {
    id: 'hold',
    keys: ['KeyC', 'KeyE'],
    pad: ['leftBumper', 'rightBumper'],
    touch: { thumb: 'left', row: 2, column: 1, icon: 'swap' },
  },
  {
    id: 'drop',
    keys: ['Space'],
    pad: ['up', 'north'],
    touch: { thumb: 'right', row: 2, column: 2, icon: 'drop' },
  },
];

/** In milliseconds: how long left or right is held before it repeats. */
export const REPEAT_DELAY: Preference = {
  id: 'repeatDelay',
  min: 50,
  max: 500,
  step: 10,
  normal: 170,
};
/** In moves a second. With a soft drop, the fastest still fits in one input a tick. */
export const REPEAT_RATE: Preference = { id: 'repeatRate', min: 5, max: 120, step: 5, normal: 25 };

export const preferences: readonly Preference[] = [REPEAT_DELAY, REPEAT_RATE];
