import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import { LIMITS, lengthOf } from './limits.ts';
import { PHASES } from './phase.ts';

/** What the Colyseus SDK's `consumeSeatReservation` takes. */
const reservationShape = z.object({
  name: z.string(),
  sessionId: z.string(),
  roomId: z.string(),
  processId: z.string(),
  publicAddress: z.string().optional(),
});
export type Reservation = z.infer<typeof reservationShape>;

export const reservedShape = z.object({ reservation: reservationShape });
export const reservedRoomShape = reservedShape.extend({ code: z.string() });
export type ReservedRoom = z.infer<typeof reservedRoomShape>;

/** What a host can set, when opening a room and later. */
export const roomChangesShape = z.strictObject({
  name: z
    .string()
    .trim()
    .refine((name) => lengthOf(name) <= LIMITS.roomNameMax, {
      error: `a name has at most ${LIMITS.roomNameMax} characters`,
    })
    .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), { error: 'it holds a control character' })
    .optional(),
  private: z.boolean().optional(),
  /** Seats, bots included. The game's most by default. */
  maxPlayers: z.int().min(1).optional(),
  /** Seconds. */
  timeLimit: z.int().min(LIMITS.timeLimitMinSeconds).max(LIMITS.timeLimitMaxSeconds).optional(),
  rated: z.boolean().optional(),
  /** How many teams play; 0 for none. */
  teams: z.int().min(0).optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
});
export type RoomChanges = z.infer<typeof roomChangesShape>;

/** Every call that takes a seat may bring a loadout, such as a deck, in the game's own form. */
export const loadoutRequestShape = z.strictObject({ loadout: z.unknown().optional() });

export const createRoomShape = roomChangesShape.extend({
  ...loadoutRequestShape.shape,
  game: z.string(),
  bots: z.int().min(0).optional(),
  botLevel: z.enum(BOT_LEVELS).optional(),
  persistent: z.boolean().optional(),
  /** For a teacher: the ids of the classes that it is for, and for nobody else. */
  classes: z.array(z.string()).max(LIMITS.classesPerTeacher).optional(),
});
export type CreateRoom = z.infer<typeof createRoomShape>;

export const roleShape = z.enum(['player', 'spectator']);
export type Role = z.infer<typeof roleShape>;

export const joinRoomShape = loadoutRequestShape.extend({ as: roleShape.default('player') });
export type JoinRoom = z.infer<typeof joinRoomShape>;

export const queueRequestShape = loadoutRequestShape.extend({
  game: z.string(),
  teams: roomChangesShape.shape.teams,
  /** A friend to be on a team with, who must name you too. */
  partner: z.string().optional(),
});
export type QueueWish = z.infer<typeof queueRequestShape>;

/** The `metadata` of each room in the lobby's list. */
export const listedRoomShape = z.object({
  code: z.string(),
  name: z.string(),
  game: z.string(),
  /** Empty in a quick match, and in an empty room. */
  host: z.string(),
  phase: z.enum(PHASES),
  /** Of the current or last match; empty before the first. */
  matchId: z.string(),
  /** Seats taken, by bots too. */
  players: z.int(),
  maxPlayers: z.int(),
  rated: z.boolean(),
  /** There for a party, which can be joined while it runs. */
  party: z.boolean().optional(),
});
export type ListedRoom = z.infer<typeof listedRoomShape>;

export const roomPageShape = z.object({ rooms: z.array(listedRoomShape), more: z.boolean() });

const namedRoomShape = z.object({ code: z.string(), name: z.string(), game: z.string() });

export const ownRoomsShape = z.object({
  rooms: z.array(namedRoomShape.extend({ persistent: z.boolean() })),
  /** The rooms of your matches that wait for their players after a restart. */
  paused: z.array(namedRoomShape),
});
export type OwnRooms = z.infer<typeof ownRoomsShape>;
