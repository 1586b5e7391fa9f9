import type { ZodType } from 'zod';
import type { BotLevel } from './bot.ts';
import type { Game } from './game.ts';
import type { Config, GameEvent, Outcome, Refusal } from './rules.ts';

/** The JSON documents that one owner has in one game. A game has no tables of its own. */
export interface Documents {
  get(key: string): Promise<unknown>;
  /** Those whose keys start with the prefix, in order of key. */
  list(prefix: string): Promise<{ key: string; value: unknown }[]>;
  /** Stores all of them or none. */
  put(entries: readonly { key: string; value: unknown }[]): Promise<void>;
  delete(key: string): Promise<void>;
}

/** What a game's call gives back: an answer, or a refusal that becomes a 400. */
export type CallResult = { answer: unknown } | { refusal: Refusal };

/** One of a game's own calls, served at `POST /api/games/:id/rpc/:name` to signed-in players. */
export interface GameCall<Body = unknown> {
  body: ZodType<Body>;
  /** `own` are the caller's documents. A call's changes to them are one transaction. */
  handle(body: Body, context: { own: Documents; content: unknown }): Promise<CallResult>;
}

/** A finished match, from the side of one person in it. */
export interface Finish<Settings = unknown, State = unknown> {
  seat: number;
  config: Config<Settings>;
  state: State;
  outcome: Outcome;
  rated: boolean;
  /** Each seat's bot level; null for a person. */
  bots: readonly (BotLevel | null)[];
}

/** For a game whose content an operator can change. `shared` belong to the game, not a player. */
export interface Library {
  /** Runs at each start, to store the shipped content without undoing an operator's changes. */
  install(shared: Documents): Promise<void>;
  /** The content for new matches. */
  load(shared: Documents): Promise<unknown>;
  /** Takes an operator's file whole or not at all. The answer is a line that says what it did. */
  importFile(text: string, shared: Documents): Promise<{ answer: string } | { refusal: Refusal }>;
}

export interface GameAchievement<Settings = unknown, State = unknown> {
  /** Asked once `afterMatch` has run. */
  earnedBy(finish: Finish<Settings, State>, own: Documents): boolean | Promise<boolean>;
}

/** What a game shows an outside observer or director, and what it accepts from one. */
export interface Genie<View = object> {
  /** The rules' injections that are on offer, each with a sentence that says what it does. */
  offers: Record<string, string>;
  /** The public view put plainly, for a reader who does not know how it is packed. */
  describe(view: View): object;
}

/** The default export of a game's `server/match-handler.ts`. The server builds the Room from it. */
export interface MatchHandler<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> extends Game<Settings, State, Input, View, Event> {
  library?: Library;
  /** From the game's `server/rpc-genie.ts`. */
  genie?: Genie<View>;
  calls?: Record<string, GameCall>;
  /** By id; each is named by `achievements.<id>.title` and `.description` in the game's bundle. */
  achievements?: Record<string, GameAchievement<Settings, State>>;
  /** Runs for each person, once, in the transaction that stores the result. */
  afterMatch?(finish: Finish<Settings, State>, own: Documents): Promise<void>;
}
