import * as z from 'zod';

export const statsShape = z.object({
  elo: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  gamesPlayed: z.int(),
  highestScore: z.int(),
});
export type Stats = z.infer<typeof statsShape>;

/** A public profile: the overall figures, and those of each game played. */
export const profileShape = statsShape.extend({
  username: z.string(),
  lastActive: z.iso.datetime(),
  games: z.record(z.string(), statsShape),
});
export type Profile = z.infer<typeof profileShape>;

/** One's own profile. */
export const ownProfileShape = profileShape.extend({ id: z.uuid() });
export type OwnProfile = z.infer<typeof ownProfileShape>;

export const guestRequestShape = z.object({ username: z.string() });

export const signInShape = z.object({ token: z.string(), player: ownProfileShape });
export type SignIn = z.infer<typeof signInShape>;
