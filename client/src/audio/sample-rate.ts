/** All sound is made at this rate, which keeps the music's loop near 20 MB. */
export const SAMPLE_RATE = 32_000;
