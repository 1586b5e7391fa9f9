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
      /** Where they are seated, for friends only. A private room's code is withheld. */
      room: z
        .object({ game: z.string(), phase: z.enum(PHASES), code: z.string().nullable() })
        .nullable(),
    }),
  ),
});
export type PlayerPresence = z.infer<typeof presenceShape>['players'][number];

export const inviteRequestShape = z.object({ username: z.string() });

const namesShape = z.array(z.object({ username: z.string() }));

/** `GET /api/me/friends`, each list by name. */
export const friendsShape = z.object({
  friends: namesShape,
  incoming: namesShape,
  outgoing: namesShape,
});
export type FriendLists = z.infer<typeof friendsShape>;

export const blocksShape = z.object({ blocks: namesShape });
