import { schema, t, type MapSchema, type Schema } from '@colyseus/schema';
import type { BotLevel } from '../kit/bot.ts';
import type { Rules, ViewOf } from '../kit/rules.ts';
import type { Phase } from './phase.ts';

const SeatSchema = schema(
  {
    username: t.string(),
    ready: t.boolean(),
    connected: t.boolean(),
    /** True once the player has resigned from the match on show, or left it. */
    forfeited: t.boolean().optional(),
    bot: t.boolean(),
    botLevel: t.string<BotLevel>().optional(),
    /** From 0, in a room with teams. */
    team: t.uint8().optional(),
    /** The player's rating in this game, or in its team matches; 0 for a bot. */
    elo: t.int32(),
    /** The `seq` of the last input applied from the seat's present connection; 0 before any. */
    ack: t.number(),
    /** True for a program that a player owns, which is not one of the game's own bots. */
    botAccount: t.boolean().optional(),
  },
  'Seat',
);
export type SeatView = ViewOf<typeof SeatSchema>;

/** Why the next or current match moves no rating. */
export const UNRATED_REASONS = [
  'optedOut',
  'bots',
  'settings',
  'alone',
  'dailyLimit',
  'together',
  'uneven',
  'notReady',
] as const;
export type UnratedReason = (typeof UNRATED_REASONS)[number];

export const RoomSchema = schema(
  {
    phase: t.string<Phase>(),
    code: t.string(),
    name: t.string(),
    /** The host's username; empty in a quick match. */
    host: t.string(),
    private: t.boolean(),
    /** Keeps its code and settings while it is empty. */
    persistent: t.boolean(),
    /** The code of the tournament that this room's match belongs to. */
    tournament: t.string().optional(),
    spectators: t.uint16(),
    maxPlayers: t.uint8(),
    /** Seconds. */
    timeLimit: t.uint16(),
    /** The game's settings, as JSON. */
    settings: t.string(),
    rated: t.boolean(),
    unratedReason: t.string<UnratedReason>().optional(),
    /** Whole seconds until play begins, during the countdown. */
    countdown: t.uint8(),
    /** This and the next two are of the current or last match; empty or 0 before the first. */
    matchId: t.string(),
    tick: t.uint32(),
    seedHash: t.string(),
    seats: t.array(SeatSchema),
    /** True while a paused turn-based match waits, for up to a day, until all its players are back. */
    adjourned: t.boolean().optional(),
    /** True from when a teacher freezes the room's class until play goes on. */
    frozen: t.boolean().optional(),
    /** Seconds until a tournament's room stops waiting for those who have not come. */
    waitSeconds: t.uint8().optional(),
    /** How many teams play, if any do. */
    teams: t.uint8().optional(),
    /** True for a party, which can be joined while it runs. */
    party: t.boolean().optional(),
    /** For a game that was added: the hash of the package that this room plays. */
    package: t.string().optional(),
    /** True from when a match pauses for a player who has dropped until play goes on. */
    dropped: t.boolean().optional(),
  },
  'Room',
);

/** What a game room's state says of the room itself. */
export type RoomFacts = ViewOf<typeof RoomSchema>;

const MatchRoomSchema = RoomSchema.extend(
  {
    /** The `checksum` of `game` as it was at `checksumTick`. A client that disagrees sends `resync`. */
    checksum: t.uint32().optional(),
    checksumTick: t.uint32().optional(),
    /** In a turn-based match, the tick at which each seat runs out of time; 0 with no timer running. */
    deadlines: t.array('uint32').optional(),
  },
  'MatchRoom',
);

/** A game room's state as plain data. `game` is there from the first countdown on. */
export type RoomView<View = object> = ViewOf<typeof MatchRoomSchema> & {
  game?: View;
  /** In a game with secrets: the private view of one's own seat, under that seat's number. */
  secrets?: Record<string, object>;
};

export type RoomState = InstanceType<typeof MatchRoomSchema> & {
  game?: Schema;
  secrets?: MapSchema<Schema>;
};

/** The state class of one game's rooms. */
export function roomSchemaFor({
  viewSchema,
  secrets,
}: Pick<Rules, 'viewSchema' | 'secrets'>): new () => RoomState {
  const game = t.ref(viewSchema).optional();
  return secrets
    ? MatchRoomSchema.extend({ game, secrets: t.map(secrets.schema).view() }, 'GameRoom')
    : MatchRoomSchema.extend({ game }, 'GameRoom');
}
