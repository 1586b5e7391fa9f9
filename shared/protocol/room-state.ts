import { schema, t, type Schema } from '@colyseus/schema';
import type { BotLevel } from '../kit/bot.ts';
import type { ViewOf, ViewSchema } from '../kit/rules.ts';
import type { Phase } from './phase.ts';

const SeatSchema = schema(
  {
    username: t.string(),
    ready: t.boolean(),
    connected: t.boolean(),
    bot: t.boolean(),
    botLevel: t.string<BotLevel>().optional(),
    /** The player's rating in this game; 0 for a bot. */
    elo: t.int32(),
    /** The `seq` of the last input applied from the seat's present connection; 0 before any. */
    ack: t.number(),
  },
  'Seat',
);
export type SeatView = ViewOf<typeof SeatSchema>;

/** Why the next or current match moves no rating. */
export type UnratedReason = 'optedOut' | 'bots' | 'settings' | 'alone' | 'dailyLimit';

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
    /** The `checksum` of `game` as it was at `checksumTick`. A client that disagrees sends `resync`. */
    checksum: t.uint32().optional(),
    checksumTick: t.uint32().optional(),
    seats: t.array(SeatSchema),
  },
  'Room',
);

/** What a game room's state says of the room itself. */
export type RoomFacts = ViewOf<typeof RoomSchema>;

/** A game room's state as plain data. `game` is there from the first countdown on. */
export type RoomView<View = object> = RoomFacts & { game?: View };

/** The state class of one game's rooms. */
export function roomSchemaFor(
  viewSchema: ViewSchema,
): new () => InstanceType<typeof RoomSchema> & { game?: Schema } {
  return RoomSchema.extend({ game: t.ref(viewSchema).optional() }, 'GameRoom');
}
