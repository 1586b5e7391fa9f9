import type { ReplayPlayer } from './replay-player.ts';

const SKIP_SECONDS = 5;

interface Shortcut {
  /** Its name is `replay.shortcuts.<id>`. */
  id: string;
  /** As `KeyboardEvent.key`, in lower case: these are chosen for their symbols, not their places. */
  keys: readonly string[];
  /** The keys as they are shown. */
  shown: readonly string[];
  /** `direction` is -1 for the first of its keys, and 1 for the second. */
  act(player: ReplayPlayer, direction: 1 | -1): void;
}

export const SHORTCUTS: readonly Shortcut[] = [
  {
    id: 'toggle',
    keys: [' ', 'k'],
    shown: ['␣', 'K'],
    act(player) {
      player.toggle();
    },
  },
  {
    id: 'step',
    keys: [',', '.'],
    shown: [',', '.'],
    act(player, direction) {
      player.step(direction);
    },
  },
  {
    id: 'skip',
    keys: ['arrowleft', 'arrowright'],
    shown: ['←', '→'],
    act(player, direction) {
      player.skip(direction * SKIP_SECONDS);
    },
  },
  {
    id: 'mark',
    keys: ['p', 'n'],
    shown: ['P', 'N'],
    act(player, direction) {
      player.seekMark(direction);
    },
  },
  {
    id: 'speed',
    keys: ['arrowdown', 'arrowup'],
    shown: ['↓', '↑'],
    act(player, direction) {
      player.shiftSpeed(direction);
    },
  },
  {
    id: 'ends',
    keys: ['home', 'end'],
    shown: ['Home', 'End'],
    act(player, direction) {
      player.skip(direction * Infinity);
    },
  },
];

/** Does what a key stands for. Returns whether it stands for anything. */
export function pressKey(player: ReplayPlayer, pressed: string): boolean {
  const key = pressed.toLowerCase();
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  shortcut?.act(player, shortcut.keys[0] === key ? -1 : 1);
  return shortcut !== undefined;
}
