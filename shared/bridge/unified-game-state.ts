import type { Phase } from '../protocol/phase.ts';

/** Where the match on the screen comes from. */
export type GameMode = 'online' | 'offline' | 'spectating' | 'replay';

export interface SeatState {
  /** Ready to show: a bot's name is already translated. */
  name: string;
  bot: boolean;
  connected: boolean;
  /** From 0, in a match between teams. */
  team?: number;
}

/** All that a game's components show. It is reactive, and its values are replaced, never changed. */
export interface UnifiedGameState<
  Settings = unknown,
  View = unknown,
  Private = unknown,
  Content = unknown,
> {
  readonly mode: GameMode;
  readonly phase: Phase;
  readonly tick: number;
  /** The seat that this client steers, if any. */
  readonly seat: number | undefined;
  readonly seats: readonly SeatState[];
  readonly settings: Settings;
  readonly view: View;
  /** This seat's private view. There is none for a spectator, or in a replay. */
  readonly private: Private | undefined;
  /** The match's fixed content. A game that has some is not shown until it has come. */
  readonly content: Content;
  /** Whole seconds on each seat's turn timer; undefined while it has none running. */
  readonly secondsLeft: readonly (number | undefined)[];
}
