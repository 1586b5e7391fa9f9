import * as z from 'zod';
import { BOT_LEVELS } from '#shared/kit/bot';
import { recordShape } from '#shared/kit/record';
import { UNRATED_REASONS } from '#shared/protocol/room-state';
import { roomPlanShape } from '../registry/room-plan.ts';

/** With no loadout: what was asked for is unchecked, and what it came to is in the config. */
const entrantShape = z.object({
  id: z.string(),
  username: z.string(),
  elo: z.number(),
  teamElo: z.number().optional(),
  reachedDailyLimit: z.boolean(),
  isBot: z.boolean().optional(),
});

/**
 * All that is needed, with the journal's entries, to open a match's room again. One release writes
 * it and the next may read it, so it only ever gains optional fields.
 */
export const matchOpeningShape = z.object({
  room: z.object({
    code: z.string(),
    lobbyId: z.string(),
    ownerId: z.string().nullable(),
    /** Its `ScheduledMatch`, under the name that it is stored by. */
    fixture: z.object({ tournament: z.string(), matchId: z.string() }).optional(),
  }),
  plan: roomPlanShape,
  /** The hash of an added game's version. */
  package: z.string().optional(),
  source: z.enum(['quick', 'room']),
  unratedReason: z.enum(UNRATED_REASONS).optional(),
  startedAt: z.number(),
  seats: z.array(
    z.union([entrantShape, z.object({ bot: z.enum(BOT_LEVELS), username: z.string() })]),
  ),
  record: recordShape.omit({ ticks: true, commands: true }),
});
export type MatchOpening = z.infer<typeof matchOpeningShape>;
