import { SvelteMap } from 'svelte/reactivity';
import { t } from '../locales/translate.svelte.ts';
import { watchGamepads } from './gamepads.ts';
import { keyLabel } from './key-label.ts';
import { watchKeyboardLayout } from './keyboard-layout.ts';
import { KEEPS_ITS_KEYS } from './keyboard.ts';
import { trackKeysDown } from './keys-down.ts';
import { workMenusByPad } from './pad-menus.ts';
import { ignoreStrayPresses } from './stray-presses.ts';

type Device = 'keyboard' | 'gamepad' | 'touch';

function builtInDevice(): Device {
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
}

/** The keyboard, gamepads and touch screen, for as long as the page lives. */
export class Devices {
  /** The one that was used last. */
  inUse = $state(builtInDevice());
  private readonly layout = new SvelteMap<string, string>();
  readonly keysDown = trackKeysDown(window);
  readonly pads = watchGamepads(window);
  gamesSteered = 0;

  constructor() {
    ignoreStrayPresses(window);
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

  private use(device: Device): void {
    this.inUse = device;
    // Browsers don't count a gamepad as a reason to show the focus, so the theme does.
    document.documentElement.dataset.device = device;
  }
}
