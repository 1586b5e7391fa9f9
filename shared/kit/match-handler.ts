import type { Game } from './game.ts';
import type { GameEvent } from './rules.ts';

/** The default export of a game's `server/match-handler.ts`. The server builds the Room from it. */
export type MatchHandler<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> = Game<Settings, State, Input, View, Event>;
