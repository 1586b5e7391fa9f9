import * as z from 'zod';

/** A game's `funday-plugin.json`. Its paths are relative to the game's folder. */
export const manifestShape = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/)
    .max(32),
  version: z.string().regex(/^\d+\.\d+\.\d+$/),
  /** The module whose default export is the game's `GameClient`. */
  entryPoint: z.string(),
  metadata: z.strictObject({
    title: z.string().min(1),
    description: z.string().min(1),
    genre: z.string().min(1),
    /** The fewest seats in a match against others. */
    minPlayers: z.int().min(2),
    maxPlayers: z.int().min(2),
    /** Whether one player may also play with no opponent, unrated. */
    solo: z.boolean().default(false),
  }),
  /** The game's own screens, such as a deck builder. */
  pages: z.array(z.string().regex(/^[a-z]+(-[a-z]+)*$/)).default([]),
  /** The boards that the game has; the first is shown by default. */
  leaderboards: z.array(z.enum(['elo', 'highestScore'])).min(1),
  genius: z.strictObject({
    funStack: z.string(),
    perspectives: z.string(),
    audits: z.string().optional(),
  }),
});

export type Manifest = z.infer<typeof manifestShape>;
