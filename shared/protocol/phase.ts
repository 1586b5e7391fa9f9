export const PHASES = ['waiting', 'countdown', 'playing', 'paused', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

export const COUNTDOWN_SECONDS = 3;
