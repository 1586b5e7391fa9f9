import type { Component } from 'svelte';
import type { GameEvent, Rules } from '../kit/rules.ts';
import type { FundayBridge, Translate } from './funday-bridge.ts';
import type { UnifiedGameState } from './unified-game-state.ts';

/** One thing that a player can press. Its name is `actions.<id>` in the game's bundle. */
export interface ActionDefinition {
  id: string;
  /** The default keys, as `KeyboardEvent.code`, so that they hold on any layout. */
  keys: readonly string[];
}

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
 * `client/src/lib/locales/<language>.json` and `client/src/lib/cover.svg` from the game's folder.
 */
export interface GameClient<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> {
  rules: Rules<Settings, State, Input, View, Event>;
  actions: readonly ActionDefinition[];
  /** Shown over the whole playfield. It takes no pointer events unless it asks for them. */
  Overlay: Component<OverlayProps<Settings, View>>;
  scoreboard(view: View): ScoreLine[];
  /** Picks the events that a replay marks. */
  keyMoment?(event: Event): KeyMoment | undefined;
  /** Builds the scene and wires the controls, once per match. */
  connect(bridge: FundayBridge<Settings, Input, View, Event>): void;
}
