import * as z from 'zod';
import { pageShape } from './paging.ts';
import { banShape } from './players.ts';
import { lineShape } from './reports.ts';
import { listedRoomShape } from './rooms.ts';
import { telemetryReportShape } from './telemetry.ts';

const MAX_BAN_SECONDS = 10 * 366 * 24 * 60 * 60;

/** `POST /admin/sign-in`. The answer's `jwt` goes in `Authorization: Bearer`. */
export const adminSignInRequestShape = z.strictObject({ token: z.string() });
export const adminSignInShape = z.object({ jwt: z.string(), expiresAt: z.iso.datetime() });

/** `GET /admin/server`: what the dashboard needs for its links and its uploads. */
export const adminServerShape = z.object({
  /** Where players reach the arcade. */
  publicUrl: z.string(),
  games: z.array(z.object({ id: z.string(), title: z.string(), takesContent: z.boolean() })),
});
export type AdminServer = z.infer<typeof adminServerShape>;

/** `GET /admin/lobbies`. */
export const lobbiesShape = z.object({
  lobbies: z.array(
    listedRoomShape.extend({
      roomId: z.string(),
      processId: z.string(),
      private: z.boolean(),
      /** Sockets, spectators' too. */
      clients: z.int(),
    }),
  ),
});
export type AdminLobby = z.infer<typeof lobbiesShape>['lobbies'][number];

/** `GET /admin/lobbies/:code`. */
export const roomInsideShape = z.object({
  players: z.array(z.string()),
  spectators: z.array(z.string()),
  chat: z.array(z.object({ username: z.string(), text: z.string() })),
});
export type RoomInside = z.infer<typeof roomInsideShape>;

/** The body of `/admin/unban`, `/admin/reset-rating` and `/admin/reset-sign-in`. */
export const namedPlayerShape = z.object({ username: z.string() });

export const banRequestShape = namedPlayerShape.extend({
  reason: lineShape.optional(),
  /** Until it is lifted, when left out. */
  seconds: z.number().positive().max(MAX_BAN_SECONDS).optional(),
});

/** `POST /admin/rename`. */
export const renameRequestShape = namedPlayerShape.extend({ newName: z.string() });

/** The answer of `POST /admin/reset-sign-in`: a new password, to be passed on to the player. */
export const resetSignInShape = z.object({ password: z.string() });

export const announceRequestShape = z.object({
  text: lineShape.refine((text) => text !== '', 'it is empty'),
});

/** `GET /admin/players`. `search` is any part of a name, or of a former one. */
export const playerSearchShape = pageShape.extend({ search: z.string().default('') });
export const adminPlayersShape = z.object({
  players: z.array(
    z.object({
      username: z.string(),
      elo: z.int(),
      gamesPlayed: z.int(),
      lastActive: z.iso.datetime(),
      hasPassword: z.boolean(),
      /** The longest of those in force. */
      ban: banShape.nullable(),
      mute: banShape.nullable(),
      formerNames: z.array(z.string()),
      role: z.enum(['teacher', 'pupil', 'bot']).optional(),
    }),
  ),
  more: z.boolean(),
});
export type AdminPlayer = z.infer<typeof adminPlayersShape>['players'][number];

/** `POST /admin/games/:id/content` takes a content file's bytes as its body. */
export const contentLoadedShape = z.object({ summary: z.string() });

/** `GET /admin/telemetry`, newest first. */
export const clientReportsShape = z.object({
  reports: z.array(telemetryReportShape.extend({ at: z.iso.datetime() })),
});

/** `GET /admin/audit`, newest first. */
export const auditShape = z.object({
  entries: z.array(
    z.object({
      at: z.iso.datetime(),
      action: z.string(),
      details: z.unknown(),
      refusal: z.string().nullable(),
    }),
  ),
});
