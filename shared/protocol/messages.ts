import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import type { GameEvent, Refusal } from '../kit/rules.ts';
import { chatMessageShapes, type ChatMessages } from './chat.ts';
import type { ClassRules, Gathering } from './classes.ts';
import type { MatchResult } from './matches.ts';
import {
  loadoutRequestShape,
  roomChangesShape,
  type ListedRoom,
  type Reservation,
} from './rooms.ts';
import type { Summons, TournamentView } from './tournaments.ts';

const noPayload = z.unknown().transform(() => undefined);
/** Lenient, since a faulty action earns a strike: a time serves as a `seq`, and null as none. */
const countShape = z
  .number()
  .nonnegative()
  .nullable()
  .transform((count) => count ?? undefined);

/** What a client may send in a game room. */
export const clientMessageShapes = {
  ...chatMessageShapes,
  ready: z.boolean(),
  /** After a match: the same as `ready`. */
  rematch: noPayload,
  /** Between matches: what to bring to the next one. */
  loadout: loadoutRequestShape,
  /** The host's, as are the next two. `settings` replaces the game's settings whole. */
  configure: roomChangesShape,
  addBot: z.strictObject({ level: z.enum(BOT_LEVELS).default('normal') }).prefault({}),
  /** A player, a bot or a spectator. */
  remove: z.strictObject({ username: z.string() }),
  /** Between matches: changes your team. The host may name anyone. */
  team: z.strictObject({ team: z.int().min(0), username: z.string().optional() }),
  /** The host's: makes the teams as even by rating as can be. */
  balance: noPayload,
  start: noPayload,
  resign: noPayload,
  resync: noPayload,
  action: z.strictObject({
    input: z.unknown(),
    seq: countShape.optional(),
    /** The tick that the input should count at; the next one when left out or past. */
    tick: countShape.optional(),
  }),
};

export type ClientMessages = {
  [Type in keyof typeof clientMessageShapes]: z.infer<(typeof clientMessageShapes)[Type]>;
};

/** What a game room sends. */
export interface RoomMessages extends ChatMessages {
  /** Sent just before the patch of the tick that it happened on. */
  event: GameEvent & { tick: number };
  /** For a game with content: sent before a match's first state, and on joining. */
  content: { matchId: string; content: unknown };
  refused: Refusal;
  /** An anti-cheat strike. The code is the violation. */
  warning: Refusal;
  result: MatchResult;
  /** To the host: who is watching. */
  spectators: string[];
  /** In a tournament's room whose match is over, as in the lobby. */
  summons: Summons;
  /** The match was called off and no result follows. */
  aborted: Refusal;
  /** A paired player never arrived. The reservation is for the front of the queue. */
  requeue: { reservation: Reservation };
  /** Why the socket is about to be closed. */
  closed: Refusal;
}

/** What the queue sends. It expects `confirm` once the seat is taken. */
export interface QueueMessages {
  /** How many are waiting for this game. */
  clients: number;
  seat: Reservation;
  /** Nobody suitable has come for a while; the player stays in the queue. */
  offerBot: undefined;
  refused: Refusal;
  closed: Refusal;
}

/** One of the lobby's public rooms, in Colyseus's form. */
export interface LobbyEntry {
  roomId: string;
  metadata: ListedRoom;
}

/** What the lobby sends. It takes `chat`, `emote` and `follow`. */
export interface LobbyMessages extends ChatMessages {
  rooms: LobbyEntry[];
  /** A room was added or changed. */
  '+': [roomId: string, room: LobbyEntry];
  '-': string;
  summons: Summons;
  /** The one that this socket follows, at each change. */
  tournament: TournamentView;
  /** One's friends, requests or blocks have changed. */
  contacts: object;
  /** To a pupil, on joining and at each change. */
  class: ClassRules;
  gather: Gathering;
  /** A game was added, replaced or removed. */
  games: object;
  invite: { from: string; room: ListedRoom };
  refused: Refusal;
  closed: Refusal;
}
