import * as z from 'zod';
import { violationShape } from './cheats.ts';
import { blocksShape, friendsShape } from './friends.ts';
import { matchResultShape } from './matches.ts';
import { utteranceShape } from './reports.ts';

export const statsShape = z.object({
  elo: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  gamesPlayed: z.int(),
  highestScore: z.int(),
});
export type Stats = z.infer<typeof statsShape>;

/** `GET /api/players/:username`: the overall figures, and those of each game played. */
export const profileShape = statsShape.extend({
  username: z.string(),
  lastActive: z.iso.datetime(),
  bio: z.string(),
  /** For a bot account: whose it is. */
  owner: z.string().optional(),
  games: z.record(z.string(), statsShape),
  /** Those earned, oldest first. */
  achievements: z.array(z.object({ id: z.string(), earnedAt: z.iso.datetime() })),
});
export type Profile = z.infer<typeof profileShape>;

/** An admin's ban or mute, or the guard's kick. */
export const banShape = z.object({
  kind: z.enum(['ban', 'kick', 'mute']),
  reason: z.string(),
  /** Null when it lasts until it is lifted. */
  until: z.iso.datetime().nullable(),
});
export type ShownBan = z.infer<typeof banShape>;

/** The answer of `GET` and `PATCH /api/me`. */
export const ownProfileShape = profileShape.extend({
  id: z.uuid(),
  hasPassword: z.boolean(),
  /** Why they may not speak, while they are muted. */
  muted: z
    .object({
      code: z.string(),
      message: z.string(),
      details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    })
    .optional(),
});
export type OwnProfile = z.infer<typeof ownProfileShape>;

/** The body of `PATCH /api/me`. The bio is trimmed and its profanity masked. */
export const profileChangeShape = z.strictObject({ bio: z.string() });

/** The body of `POST /api/auth/guest`. */
export const guestRequestShape = z.object({ username: z.string() });

/** The body of `POST /api/auth/login`. */
export const loginRequestShape = z.object({ username: z.string(), password: z.string() });

/** The body of `PUT /api/me/password`. Every earlier token ends, so keep the one in the answer. */
export const passwordChangeShape = z.object({
  password: z.string(),
  /** Needed once there is a password. */
  currentPassword: z.string().optional(),
});
export type PasswordChange = z.infer<typeof passwordChangeShape>;

/** The answer of the three calls above. */
export const signInShape = z.object({ token: z.string(), player: ownProfileShape });
export type SignIn = z.infer<typeof signInShape>;

/** The query of `GET /api/players/:username/ratings`. */
export const ratingHistoryQueryShape = z.object({
  /** The overall rating when left out. */
  game: z.string().optional(),
});

/** Its answer, over the latest `LIMITS.ratingPoints` rated matches: by day, or one's own by match. */
export const ratingHistoryShape = z.object({
  /** The rating before the first point. */
  start: z.int(),
  /** Oldest first. */
  points: z.array(z.object({ at: z.iso.datetime(), elo: z.int() })),
});
export type RatingHistory = z.infer<typeof ratingHistoryShape>;

/** `GET /api/me/export`: all that is stored about a player, but for the password's hash. */
export const playerExportShape = z.object({
  exportedAt: z.iso.datetime(),
  player: ownProfileShape.extend({ createdAt: z.iso.datetime(), failedSignIns: z.int() }),
  /** The figures of rated matches alone; `game` is null on the overall board. */
  leaderboards: z.array(statsShape.extend({ game: z.string().nullable() })),
  /** Newest first. */
  matches: z.array(
    matchResultShape.extend({
      source: z.string(),
      private: z.boolean(),
      /** Which of `players` is this player. */
      seat: z.int(),
      overallBefore: z.int().nullable(),
      overallAfter: z.int().nullable(),
      /** The path that serves the match's record. */
      replay: z.string(),
    }),
  ),
  formerNames: z.array(z.string()),
  /** The names of their bot accounts. */
  bots: z.array(z.string()).optional(),
  /** For a pupil. */
  pupil: z.object({ realName: z.string(), class: z.string() }).optional(),
  /** For a teacher: their classes' names. */
  teaches: z.array(z.string()).optional(),
  /** What classes' records hold of theirs, if anything. */
  record: z.array(utteranceShape).optional(),
  ...friendsShape.shape,
  ...blocksShape.shape,
  /** Those that they made. */
  reports: z.array(z.object({ at: z.iso.datetime(), username: z.string(), reason: z.string() })),
  /** Those that have run out too. */
  bans: z.array(banShape),
  /** What the anti-cheat has logged, newest first. */
  violations: z.array(violationShape),
  /** What games keep for the player, such as decks. */
  documents: z.array(z.object({ game: z.string(), key: z.string(), value: z.unknown() })),
  rooms: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      game: z.string(),
      createdAt: z.iso.datetime(),
      /** A persistent room's settings; null for any other. */
      settings: z.unknown(),
    }),
  ),
  /** Newest first. `loadout` is what they entered with, or null. */
  tournaments: z.array(
    z.object({
      id: z.uuid(),
      code: z.string(),
      name: z.string(),
      game: z.string(),
      status: z.string(),
      hosted: z.boolean(),
      entered: z.boolean(),
      loadout: z.unknown(),
    }),
  ),
});
export type PlayerExport = z.infer<typeof playerExportShape>;

/** The body of `DELETE /api/me`. An account that has a password needs it. */
export const deleteRequestShape = z.object({ password: z.string().default('') });

export const deletedShape = z.object({ deleted: z.literal(true) });
