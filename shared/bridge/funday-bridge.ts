import type { GameEvent } from '../kit/rules.ts';
import type { Preference } from './preference.ts';
import type { Sound } from './sound.ts';
import type { Stage } from './stage.ts';
import type { UnifiedGameState } from './unified-game-state.ts';

/** Looks a key up in the game's own resource bundle. */
export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** In the stage's units, which may lie outside the field. */
export interface Pointer {
  x: number;
  y: number;
  pressed: boolean;
}

/** Each from -1 to 1, with y up. */
export interface Axes {
  x: number;
  y: number;
}

/** All that a game's client gets from the platform. Listeners end with the match's screen. */
export interface FundayBridge<
  Settings = unknown,
  Input = unknown,
  View = unknown,
  Event extends GameEvent = GameEvent,
  Private = unknown,
  Content = unknown,
> {
  readonly state: UnifiedGameState<Settings, View, Private, Content>;
  readonly stage: Stage<View>;
  readonly t: Translate;
  /** Gives an input for this client's seat. With no seat, or out of play, it is dropped. */
  send(input: Input): void;
  /** What the player has set one of the game's `preferences` to. */
  preference(preference: Preference): number;
  /** Plays a sound now. In a hidden tab it is dropped. */
  sound(sound: Sound): void;
  /** Hears the game's events, each when the stage reaches the tick that it happened on. */
  onEvent(listener: (event: Event) => void): void;
  /**
   * Hears the game's declared actions being pressed and released, with no auto-repeat. An action
   * that is held when play begins is heard as pressed at that moment.
   */
  onAction(listener: (action: string, pressed: boolean) => void): void;
  /** Hears where the mouse or a finger is, or a gamepad's right stick has moved its ring to. It and `onAxes` together are heard within the input rate, so each may send an input. */
  onPointer(listener: (pointer: Pointer) => void): void;
  /** Hears the left stick, or a drag from where the mouse or a finger came down. */
  onAxes(listener: (axes: Axes) => void): void;
}
