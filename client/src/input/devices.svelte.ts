import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { ActionDefinition } from '#shared/bridge/action-definition';
import { t } from '../locales/translate.svelte.ts';
import { watchGamepads } from './gamepads.ts';
import type { HeldActions } from './held-actions.ts';
import { keyLabel } from './key-label.ts';
import { watchKeyboardLayout } from './keyboard-layout.ts';
import { KEEPS_ITS_KEYS, watchKeyboard } from './keyboard.ts';
import { trackKeysDown } from './keys-down.ts';
import { workMenusByPad } from './pad-menus.ts';
import { steerByPad } from './pad-steering.ts';
import { swipeGesture, watchFingers } from './touch.ts';

type Device = 'keyboard' | 'gamepad' | 'touch';

function builtInDevice(): Device {
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
}

/** The keyboard, gamepads and touch screen, for as long as the page lives. */
export class Devices {
  /** The one that was used last. */
  inUse = $state(builtInDevice());
  private readonly layout = new SvelteMap<string, string>();
  private readonly keysDown = trackKeysDown(window);
  private readonly pads = watchGamepads(window);
  private gamesSteered = 0;

  constructor() {
    watchKeyboardLayout(window, (code, typed) => this.layout.set(code, typed));
    workMenusByPad(this.pads, () => this.gamesSteered > 0);

    this.pads.listen((_, pressed) => {
      if (pressed) this.use('gamepad');
    });
    addEventListener('gamepaddisconnected', () => {
      if (this.inUse === 'gamepad') this.use(builtInDevice());
    });
    addEventListener('pointerdown', ({ pointerType }) => {
      this.use(pointerType === 'mouse' ? 'keyboard' : 'touch');
    });
    addEventListener('keydown', ({ isTrusted, code }) => {
      // A phone types on its screen, and its volume keys have no part in this.
      const typing = document.activeElement?.closest(KEEPS_ITS_KEYS);
      if (isTrusted && /^(Key|Arrow|Space|Tab)/.test(code) && !typing) this.use('keyboard');
    });
  }

  keyLabel(code: string): string {
    return keyLabel(code, this.layout.get(code), t);
  }

  /**
   * Gives the keys, the gamepads and swipes over the field to a game.
   *
   * @returns a function that releases what they hold and takes them back
   */
  steer(
    field: HTMLElement,
    definitions: readonly ActionDefinition[],
    actions: HeldActions,
  ): () => void {
    // What the game reads on hearing of a held key is no reason to start again.
    const stops = untrack(() => [
      watchKeyboard(window, definitions, actions, this.keysDown),
      steerByPad(window, this.pads, definitions, actions),
      watchFingers(window, field, swipeGesture(definitions), actions),
    ]);
    this.gamesSteered++;
    return () => {
      this.gamesSteered--;
      for (const stop of stops) stop();
    };
  }

  private use(device: Device): void {
    this.inUse = device;
    // Browsers don't count a gamepad as a reason to show the focus, so the theme does.
    document.documentElement.dataset.device = device;
  }
}
