import * as z from 'zod';

const MIN_START_LENGTH = 3;
const MAX_START_LENGTH = 20;

export const settingsShape = z.strictObject({
  speed: z.enum(['relaxed', 'normal', 'arcade']).default('normal'),
  variant: z.enum(['walled', 'wrap', 'pillars']).default('walled'),
  startLength: z.int().min(MIN_START_LENGTH).max(MAX_START_LENGTH).default(MIN_START_LENGTH),
  /** The room's form offers it as a mode. */
  mode: z.literal('party').optional().meta({ hidden: true }),
});

export type SnakeSettings = z.infer<typeof settingsShape>;
export type Speed = SnakeSettings['speed'];
export type Variant = SnakeSettings['variant'];

export const TICKS_PER_MOVE: Record<Speed, number> = { relaxed: 3, normal: 2, arcade: 1 };
