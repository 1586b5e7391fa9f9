import type { Component } from 'svelte';
import type { Game } from '../kit/game.ts';
import type { GameEvent } from '../kit/rules.ts';
import type { ActionDefinition } from './action-definition.ts';
import type { FundayBridge, Translate } from './funday-bridge.ts';
import type { Between } from './stage.ts';
import type { UnifiedGameState } from './unified-game-state.ts';

/** One seat's line on the scoreboard. */
export interface ScoreLine {
  score: number;
  /** No longer in play. */
  out: boolean;
}

/** An event that is worth a mark on a replay's seek bar. */
export interface KeyMoment {
  /** A key in the game's bundle. Its text gets the seat's player as `{{name}}`. */
  label: string;
  seat: number;
}

export interface OverlayProps<Settings = unknown, View = unknown> {
  unifiedGameState: UnifiedGameState<Settings, View>;
  t: Translate;
}

/**
 * The default export of a game's `entryPoint`. It loads only when a match needs it; the menus use
 * `locales/<language>.json`, `cover.svg` and the `actions` of `controls.ts` from the game's
 * `client/src/lib`, so that module imports only types.
 */
export interface GameClient<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> extends Game<Settings, State, Input, View, Event> {
  actions: readonly ActionDefinition[];
  /** Shown over the whole playfield. It takes no pointer events unless it asks for them. */
  Overlay: Component<OverlayProps<Settings, View>>;
  scoreboard(view: View): ScoreLine[];
  /** Picks the events that a replay marks. */
  keyMoment?(event: Event): KeyMoment | undefined;
  /**
   * Whether a predicted moment shows something, such as a hit, that the player's next input must not
   * undo. That input then counts from the tick after.
   */
  isSettled?(moment: Between<View>): boolean;
  /** Builds the scene and wires the controls, once per match. */
  connect(bridge: FundayBridge<Settings, Input, View, Event>): void;
}
