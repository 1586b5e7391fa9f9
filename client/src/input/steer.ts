import { untrack } from 'svelte';
import type { ActionDefinition } from '#shared/bridge/action-definition';
import type { Devices } from './devices.svelte.ts';
import type { HeldActions } from './held-actions.ts';
import { watchKeyboard } from './keyboard.ts';
import { steerByPad } from './pad-steering.ts';
import { swipeGesture, watchFingers } from './touch.ts';

/**
 * Gives the keys, the gamepads and swipes over the field to a game.
 *
 * @returns a function that releases what they hold and takes them back
 */
export function steer(
  devices: Devices,
  field: HTMLElement,
  definitions: readonly ActionDefinition[],
  actions: HeldActions,
): () => void {
  // What the game reads on hearing of a held key is no reason to start again.
  const stops = untrack(() => [
    watchKeyboard(window, definitions, actions, devices.keysDown),
    steerByPad(window, devices.pads, definitions, actions),
    watchFingers(window, field, swipeGesture(definitions), actions),
  ]);
  devices.gamesSteered++;
  return () => {
    devices.gamesSteered--;
    for (const stop of stops) stop();
  };
}
