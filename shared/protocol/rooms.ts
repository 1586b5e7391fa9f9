import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import { LIMITS, lengthOf } from './limits.ts';
import type { Phase } from './phase.ts';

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

export const createRoomShape = z.object({
  game: z.string(),
  name: z
    .string()
    .trim()
    .refine((name) => lengthOf(name) <= LIMITS.roomNameMax, {
      error: `a room's name has at most ${String(LIMITS.roomNameMax)} characters`,
    })
    .optional(),
  private: z.boolean().optional(),
  /** Seats, bots included. The game's most by default. */
  maxPlayers: z.int().min(1).optional(),
  /** Seconds. */
  timeLimit: z.int().min(LIMITS.timeLimitMinSeconds).max(LIMITS.timeLimitMaxSeconds).optional(),
  bots: z.int().min(0).optional(),
  botLevel: z.enum(BOT_LEVELS).optional(),
  rated: z.boolean().optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
});
export type CreateRoom = z.infer<typeof createRoomShape>;

export const queueRequestShape = z.object({ game: z.string() });

/** The `metadata` of each room in the lobby's list. */
export interface ListedRoom {
  code: string;
  name: string;
  game: string;
  /** Empty in a quick match. */
  host: string;
  phase: Phase;
  /** Seats taken, by bots too. */
  players: number;
  maxPlayers: number;
  rated: boolean;
}
