import type { BotLevel } from '#shared/kit/bot';

/** What sets one level of bot apart from another. */
export interface Skill {
  /** In moves: food further off goes unnoticed. */
  sight: number;
  /** Of a hundred moves, on how many it ignores food and only keeps from crashing. */
  driftPercent: number;
  /** Of a hundred moves, on how many it doesn't steer at all. */
  blunderPercent: number;
  /** Whether it keeps out of dead ends and away from other heads. */
  careful: boolean;
  /** Whether it gives up on food that a rival is far closer to, and waits in the middle for more. */
  cunning: boolean;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: { sight: 3, driftPercent: 70, blunderPercent: 20, careful: false, cunning: false },
  normal: { sight: 24, driftPercent: 15, blunderPercent: 0, careful: false, cunning: false },
  hard: { sight: Infinity, driftPercent: 0, blunderPercent: 0, careful: true, cunning: true },
};
