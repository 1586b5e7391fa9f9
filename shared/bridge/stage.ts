import type { Scene } from '@babylonjs/core/scene.js';

/** The theme's colours, as `#RRGGBB`. */
export interface Palette {
  background: string;
  primary: string;
  secondary: string;
  accent: string;
  text: string;
  danger: string;
  /** One per seat, the same as on the scoreboard. */
  seats: readonly string[];
}

/** The moment to draw: `alpha` of the way from one tick's view to the next tick's. */
export interface Frame<View = unknown> {
  previous: View;
  current: View;
  /** From 0 to 1. */
  alpha: number;
  /** Since the last frame. */
  deltaMs: number;
  /** This moment does not follow on from the last frame's, so trails and the like start afresh. */
  jumped?: boolean;
}

export interface Burst {
  x: number;
  y: number;
  color: string;
  count: number;
  lifeMs: number;
  /** World units a second. */
  speed: number;
  /** From 0 to 1: how far a particle's speed may stray from `speed`. */
  randomness: number;
  /** A particle's width in world units. */
  size: number;
}

/**
 * The Babylon scene that a game draws in. The playfield lies in the plane z = 0, centred on the
 * origin, with x to the right and y up; the camera looks at it from negative z. The stage owns the
 * engine, camera and lights, and disposes of everything in the scene when the match leaves the screen.
 */
export interface Stage<View = unknown> {
  readonly scene: Scene;
  readonly palette: Palette;
  /** Keeps a playfield of this size whole in sight. `tilt` leans the camera, in radians. */
  fit(field: { width: number; height: number; tilt?: number }): void;
  /** Calls `draw` before each frame is rendered. */
  onFrame(draw: (frame: Frame<View>) => void): void;
  /** Throws particles outward from a point. */
  burst(burst: Burst): void;
  /** Jolts the camera; `strength` is from 0 to 1. */
  shake(strength: number): void;
}
