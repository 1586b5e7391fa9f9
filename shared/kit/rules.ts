import type { Schema, ToJSON } from '@colyseus/schema';
import type { ZodType } from 'zod';
import type { Random } from './random.ts';

/** Everything but the seed that decides how a match begins. */
export interface Config<Settings = unknown, Content = unknown, Loadout = unknown> {
  /** The rules version that the match is played under. */
  version: number;
  /** How many seats there are at the start; they are numbered from 0. */
  seats: number;
  /** In a match between teams: each seat's team, from 0. */
  teams?: number[];
  /** Seconds of play, after which the rules get `timeUp`. */
  timeLimit: number;
  /** Public; the host's. */
  settings: Settings;
  /** Public; fixed things that the match needs, such as card definitions. */
  content?: Content;
  /** One per seat, such as a deck. Secret until the end. */
  loadouts?: Loadout[];
}

/** One thing that happens to a match. */
export type Command<Input = unknown> =
  | { type: 'input'; seat: number; input: Input }
  | { type: 'forfeit'; seat: number }
  /** The seat's turn timer ran out. Only for rules that have `waitingOn`. */
  | { type: 'timeout'; seat: number }
  | { type: 'tick' }
  | { type: 'timeUp' };

/** An ordinary no. `code` is a key in the resource bundles, and `details` fills its blanks. */
export interface Refusal {
  code: string;
  /** In English, for programs and logs. */
  message: string;
  details?: Record<string, string | number>;
}

/** Something that happened, for sound and effects. The state never depends on it being heard. */
export interface GameEvent {
  type: string;
  /** The only seats that may hear it; set by `emit`. Everyone, when absent. */
  audience?: readonly number[];
}

/** `seats` names who may hear the event; everyone, spectators too, when left out. */
export type Emit<Event = GameEvent> = (event: Event, seats?: readonly number[]) => void;

export interface Context<Event = GameEvent> {
  random: Random;
  emit: Emit<Event>;
}

/** How one seat finished. Places start at 1, and equals share one: 1, 1, 3. */
export interface Standing {
  place: number;
  score: number;
  /** Only in a match that is won or lost together: see `together`. */
  won?: boolean;
}

/** A standing for each seat, in seat order. */
export type Outcome = Standing[];

/** All that one seat may know. Bots work from this alone. */
export interface Views<View = unknown, Private = unknown> {
  public: View;
  /** Only in a game with secrets. */
  private?: Private;
}

/** For a game in which a seat knows things that others may not. */
export interface Secrets<State = unknown> {
  /** Describes what `view` returns, for the wire. */
  schema: ViewSchema;
  /** What only this seat may know. */
  view(state: State, seat: number): object;
  /** Redraws all that the seat may not know. The conformance suite checks that it notices nothing. */
  scramble(state: State, seat: number, random: Random): void;
}

/** A seat that a turn-based match is waiting for. Its timer restarts only on a new key. */
export interface Wait {
  seat: number;
  key: string;
  seconds: number;
}

/**
 * Something that an outside director may make happen in an unrated match. Its name is
 * `injections.<name>` in the game's bundle.
 */
export interface Injection<State = unknown, Event = GameEvent, Parameters extends object = object> {
  /** Every parameter has a default, so that one press of a button is enough. */
  parameters: ZodType<Parameters>;
  /** Why it cannot happen now, if it cannot. */
  refusal?(state: State, parameters: Parameters): Refusal | undefined;
  apply(state: State, parameters: Parameters, context: Context<Event>): void;
}

/** For a match that people come to and go from while it runs. */
export interface Party<State = unknown, Event = GameEvent> {
  /** The seat is the next new one, or one that has left and comes back. */
  join(state: State, seat: number, context: Context<Event>): void;
  /** The seat keeps its score and its place in the outcome. With no seat left, the match must end. */
  leave(state: State, seat: number, context: Context<Event>): void;
}

/** A class made by `schema({...})`. */
export type ViewSchema = new () => Schema;

/** The plain data that a view schema describes: `type BoardView = ViewOf<typeof BoardSchema>`. */
export type ViewOf<Class extends ViewSchema> = ToJSON<InstanceType<Class>>;

/**
 * A game: pure, deterministic rules over a plain JSON state. Bare `Rules` is any game's rules, which
 * is how the platform holds them.
 */
export interface Rules<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> {
  id: string;
  /** Raised when a change would alter a recorded match; `config.version` picks the behaviour. */
  version: number;
  /** 0 for a turn-based game, which gets no `tick` command and must have `waitingOn`. */
  ticksPerSecond: number;
  /** Seconds, when the host sets no limit. */
  defaultTimeLimit: number;
  /** The same for one player alone, where it differs. */
  soloTimeLimit?: number;
  /** Every setting has a default, so `{}` parses. It also draws the room's settings form. */
  settings: ZodType<Settings>;
  input: ZodType<Input>;
  /** Describes what `view` returns, for the wire. */
  viewSchema: ViewSchema;
  /** For a game whose config has them; `setup` may then take the narrower `Config`. */
  content?: ZodType;
  loadout?: ZodType;

  setup(config: Config<Settings>, random: Random): State;
  /** Why this seat may not give this input now, if it may not. Changes nothing. */
  refusal(state: State, seat: number, input: Input): Refusal | undefined;
  /** For bots that people write: the inputs that this seat may give now, where they can be listed. */
  legal?(state: State, seat: number): Input[];
  /** Changes the state in place. It gets no refused input, and nothing once there is an outcome. */
  apply(state: State, command: Command<Input>, context: Context<Event>): void;
  /** What anyone, a spectator too, may know. It shares nothing mutable with the state. */
  view(state: State): View;
  /** Defined once the match is over, which it must be after `timeUp`. */
  outcome(state: State): Outcome | undefined;
  /** For a match that its own rules ended: the key of a sentence in the game's bundle that says how. */
  ending?(state: State): string;

  /** By name. They are part of the rules because a replay has to apply them too. */
  injections?: Record<string, Injection<State, Event>>;
  secrets?: Secrets<State>;
  /** For the settings that the manifest names as its `party`. */
  party?: Party<State, Event>;
  waitingOn?(state: State): Wait[];
  /**
   * For a real-time game: moves a seat's views one tick ahead, in place, given that seat's inputs
   * for the tick. With nothing unforeseen it must arrive at what the rules do.
   */
  predict?(views: Views<View>, seat: number, inputs: readonly Input[], settings: Settings): void;
  /** The events that `predict` need not foresee, beyond what chance and other seats' inputs bring. */
  surprises?: readonly Event['type'][];
}
