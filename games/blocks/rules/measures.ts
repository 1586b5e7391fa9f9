export const TICKS_PER_SECOND = 20;
export const PREVIEWS = 5;

/** 500 ms on the ground. */
export const LOCK_TICKS = 10;
export const MAX_RENEWALS = 15;
/** Garbage waits 500 ms before it may rise. */
export const GARBAGE_TICKS = 10;

export const LINES_PER_LEVEL = 10;
/** In versus, 30 s. */
export const TICKS_PER_LEVEL = 600;

/** Gravity is counted in these parts of a row. */
export const ROW_PARTS = 1000;
/** Parts a tick, from level 1, which is a row a second, up to the whole well at once. */
export const GRAVITY = [
  50, 63, 80, 100, 130, 170, 220, 290, 380, 500, 670, 900, 1250, 1750, 2500, 3600, 5300, 8000,
  12_000, 20_000,
];
