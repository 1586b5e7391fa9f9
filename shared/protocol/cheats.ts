import * as z from 'zod';

export const VIOLATIONS = ['impossible_move', 'conflicting_input', 'flood', 'tick_drift'] as const;
export type Violation = (typeof VIOLATIONS)[number];

/** What a strike led to. A `flag` is a kick too. */
export const PENALTIES = ['warning', 'kick', 'flag'] as const;
export type Penalty = (typeof PENALTIES)[number];

export const violationShape = z.object({
  at: z.iso.datetime(),
  violation: z.enum(VIOLATIONS),
  /** `{problem, sent}`: what was wrong, and the start of the message as JSON text. */
  evidence: z.unknown(),
  /** Which of the player's unlapsed strikes it counted as, from 1. */
  strike: z.int(),
  penalty: z.enum(PENALTIES),
  game: z.string(),
  /** Null outside a match. */
  matchId: z.string().nullable(),
});
export type LoggedViolation = z.infer<typeof violationShape>;

/** `GET /admin/cheats`, newest first. Its `limit` and `offset` page both lists. */
export const cheatsShape = z.object({
  violations: z.array(violationShape.extend({ username: z.string() })),
  /** The review queue. `POST /admin/cheats/clear` with `{username}` takes a player off it. */
  flagged: z.array(
    z.object({
      username: z.string(),
      flaggedAt: z.iso.datetime(),
      strikes: z.int(),
      /** The last match with a violation of theirs, for its replay. */
      matchId: z.string().nullable(),
    }),
  ),
});
export type Cheats = z.infer<typeof cheatsShape>;
