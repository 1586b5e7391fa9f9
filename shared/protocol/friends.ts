import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { PHASES } from './phase.ts';

export const presenceRequestShape = z.object({
  usernames: z.array(z.string()).max(LIMITS.friends),
});

/** In the order asked. A name that nobody has is offline. */
export const presenceShape = z.object({
  players: z.array(
    z.object({
      username: z.string(),
      online: z.boolean(),
      /** Where they are seated. A private room's code is withheld. */
      room: z
        .object({ game: z.string(), phase: z.enum(PHASES), code: z.string().nullable() })
        .nullable(),
    }),
  ),
});
export type PlayerPresence = z.infer<typeof presenceShape>['players'][number];

export const inviteRequestShape = z.object({ username: z.string() });
