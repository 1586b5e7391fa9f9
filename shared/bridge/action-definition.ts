export type Direction = 'up' | 'down' | 'left' | 'right';

/** Of a standard gamepad. A direction is both the d-pad's and the left stick's. */
export type PadControl =
  Direction | 'south' | 'east' | 'west' | 'north' | 'leftBumper' | 'rightBumper';

export type ActionIcon = Direction | 'clockwise' | 'anticlockwise' | 'drop' | 'swap';

/** An action's on-screen button. Each thumb has a grid of up to two rows and three columns. */
export interface TouchControl {
  thumb: 'left' | 'right';
  /** From 1, at the top. */
  row: number;
  /** From 1, at the left. */
  column: number;
  icon: ActionIcon;
  /** A swipe this way over the playfield presses it too. */
  swipe?: Direction;
}

/** One thing that a player can press. Its name is `actions.<id>` in the game's bundle. */
export interface ActionDefinition {
  id: string;
  /** The default keys, as `KeyboardEvent.code`, so that they hold on any layout. */
  keys: readonly string[];
  pad: readonly PadControl[];
  touch: TouchControl;
}
