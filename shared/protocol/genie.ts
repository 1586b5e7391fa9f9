import * as z from 'zod';
import { injectedEventShape } from '../kit/record.ts';
import { PHASES } from './phase.ts';

export const ingestRequestShape = z.object({
  matchId: z.string(),
  /** Also each seat's private view. Only for an unrated match. */
  secrets: z.boolean().default(false),
});

const plain = z.looseObject({});

export const ingestedShape = z.object({
  game: z.string(),
  phase: z.enum(PHASES),
  tick: z.int(),
  rated: z.boolean(),
  seats: z.array(z.object({ username: z.string(), bot: z.boolean(), connected: z.boolean() })),
  /** The public view. */
  state: plain,
  /** The same, put plainly by the game. */
  summary: plain,
  /** The latest that anyone may hear, oldest first. */
  events: z.array(z.looseObject({ type: z.string(), tick: z.int() })),
  /** `schema` is the JSON schema of the whole event, `type` included. */
  injectable: z.array(z.object({ type: z.string(), description: z.string(), schema: plain })),
  /** In seat order. */
  secrets: z.array(plain).optional(),
});
export type Ingested = z.infer<typeof ingestedShape>;

export const injectRequestShape = z.object({ matchId: z.string(), event: injectedEventShape });
