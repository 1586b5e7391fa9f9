import * as z from 'zod';
import { lengthOf, LIMITS } from './limits.ts';
import { pageShape } from './paging.ts';

/** One line of words that a person will read. */
export const lineShape = z
  .string()
  .trim()
  .refine((text) => lengthOf(text) <= LIMITS.chatMax, `at most ${LIMITS.chatMax} characters`)
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'it holds a control character');

const UTTERANCE_KINDS = ['chat', 'emote', 'invite', 'room', 'tournament', 'bio'] as const;

/** Something that a player sent to others, as typed. An invite's text is whom it was for. */
export const utteranceShape = z.object({
  at: z.iso.datetime(),
  kind: z.enum(UTTERANCE_KINDS),
  text: z.string(),
});
export type Utterance = z.infer<typeof utteranceShape>;

export const reportRequestShape = z.object({ username: z.string(), reason: lineShape.default('') });

export const reportsQueryShape = pageShape.extend({
  /** Those that were dealt with, and not those that wait. */
  closed: z.stringbool().default(false),
});

/** Newest first. */
export const reportsShape = z.object({
  reports: z.array(
    z.object({
      id: z.uuid(),
      at: z.iso.datetime(),
      reporter: z.string(),
      /** Their name now, or the last that they had. */
      username: z.string(),
      /** Their name when they were reported. */
      reportedAs: z.string(),
      deleted: z.boolean(),
      reason: z.string(),
      /** Oldest first. */
      evidence: z.array(utteranceShape),
    }),
  ),
  more: z.boolean(),
});
export type Reports = z.infer<typeof reportsShape>;
