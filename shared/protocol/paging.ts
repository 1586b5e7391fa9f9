import * as z from 'zod';
import { LIMITS } from './limits.ts';

/** The query of every list. */
export const pageShape = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageMax).default(LIMITS.pageDefault),
  offset: z.coerce.number().int().min(0).default(0),
});

export type Page = z.infer<typeof pageShape>;
