import type { Component } from 'svelte';
import type { Game } from '../kit/game.ts';
import type { GameEvent, Refusal } from '../kit/rules.ts';
import type { ActionDefinition } from './action-definition.ts';
import type { FundayBridge, Translate } from './funday-bridge.ts';
import type { Sound } from './sound.ts';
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

export interface OverlayProps<
  Settings = unknown,
  View = unknown,
  Input = never,
  Event extends GameEvent = GameEvent,
  Private = unknown,
  Content = unknown,
> {
  unifiedGameState: UnifiedGameState<Settings, View, Private, Content>;
  t: Translate;
  /** In a turn-based match: the latest events from before the page was reloaded. */
  earlierEvents?: readonly Event[];
  /** Gives an input for this client's seat. With no seat, or out of play, it is dropped. */
  send: (input: Input) => void;
  /**
   * Hears each event once the state shows its outcome, and before the page does.
   *
   * @returns a function that stops it
   */
  onEvent: (listener: (event: Event) => void) => () => void;
  /**
   * Hears why an input was refused. `text` is in the player's language: `refusals.<code>` of the
   * game's bundle, or the platform's own words. The platform shows nothing itself.
   *
   * @returns a function that stops it
   */
  onRefusal: (listener: (refusal: Refusal, text: string) => void) => () => void;
  sound: (sound: Sound) => void;
  reducedMotion: boolean;
}

/**
 * The default export of a game's `entryPoint`. It loads only when a match needs it; the menus use
 * `locales/<language>.json` (or `locales/<language>/*.json`), `cover.svg` and the `actions` of
 * `controls.ts` from the game's `client/src/lib`, so that module imports only types.
 */
export interface GameClient<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
  Private = unknown,
  Content = unknown,
> extends Game<Settings, State, Input, View, Event> {
  actions: readonly ActionDefinition[];
  /**
   * Shown over the whole playfield, where it takes no pointer events unless it asks for them. In a
   * turn-based game it takes them, and has all of the screen under the bar, as a size container.
   */
  Overlay: Component<OverlayProps<Settings, View, Input, Event, Private, Content>>;
  scoreboard(view: View): ScoreLine[];
  /** Picks the events that a replay marks. */
  keyMoment?(event: Event): KeyMoment | undefined;
  /**
   * Whether a predicted moment shows something, such as a hit, that the player's next input must not
   * undo. That input then counts from the tick after.
   */
  isSettled?(moment: Between<View>, seat: number): boolean;
  /**
   * For a game whose inputs come faster than the limit: one input that does what these two do, if
   * there is one. Inputs then leave once a tick, joined, and are still predicted at once.
   */
  joinInputs?(earlier: Input, later: Input): Input | undefined;
  /** Builds the scene and wires the controls, once per match. With no WebGL it is not called. */
  connect(bridge: FundayBridge<Settings, Input, View, Event, Private, Content>): void;
}
