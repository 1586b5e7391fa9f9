import * as z from 'zod';
import { MAX_PLAYERS } from './modes.ts';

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
    /** The fewest seats in a match with others. In a game for one alone, both are 1. */
    minPlayers: z.int().min(1),
    maxPlayers: z.int().min(1).max(MAX_PLAYERS),
    /** Whether one player may also play with no opponent, unrated. */
    solo: z.boolean().default(false),
    /** Its matches are won or lost together, and so are never rated. */
    coop: z.boolean().optional(),
    /** It can also be played between so many teams, each of up to `size`. */
    teams: z
      .strictObject({ count: z.int().min(2).max(4), size: z.int().min(2).max(10) })
      .optional(),
    /** With these settings a match is a party, which anyone may join while it runs. It needs `party` in the rules. */
    party: z
      .strictObject({
        settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
        maxPlayers: z.int().min(2).max(MAX_PLAYERS),
      })
      .optional(),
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
