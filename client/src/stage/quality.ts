import type { Quality } from '#shared/bridge/stage';

interface Level {
  /** The most that the canvas has. A larger one is stretched. */
  pixels: number;
  /** It is fixed when a context is made, so a drop in mid-match leaves it as it is. */
  antialias: boolean;
  /** The segments of a ball. */
  roundness: number;
  sparksPerBurst: number;
  /** Specks that drift in the backdrop. */
  motes: number;
  glowLayer: boolean;
}

// prettier-ignore
export const LEVELS: Record<Quality, Level> = {
  low: { pixels: 1280 * 720, antialias: false, roundness: 2, sparksPerBurst: 20, motes: 0, glowLayer: false },
  medium: { pixels: 1920 * 1080, antialias: true, roundness: 5, sparksPerBurst: 48, motes: 60, glowLayer: false },
  high: { pixels: 3840 * 2160, antialias: true, roundness: 8, sparksPerBurst: 128, motes: 140, glowLayer: true },
};

/** Device pixels to a CSS pixel. Finer than this costs much and shows little. */
const MAX_PIXEL_RATIO = 2;

/** Canvas pixels to a CSS pixel. */
export function pixelRatio(
  quality: Quality,
  { width, height }: { width: number; height: number },
  deviceRatio: number,
): number {
  const affordable = Math.sqrt(LEVELS[quality].pixels / (width * height));
  return Math.min(deviceRatio, MAX_PIXEL_RATIO, affordable);
}
