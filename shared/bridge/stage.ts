import type { Scene } from '@babylonjs/core/scene.js';
import type { Piece, Shape } from './pieces.ts';

export type Quality = 'low' | 'medium' | 'high';

/** The side of a thing on which a label stands. */
export type Side = 'left' | 'right' | 'above' | 'below';

/** The theme's colours, as `#RRGGBB`. */
export interface Palette {
  background: string;
  primary: string;
  secondary: string;
  accent: string;
  text: string;
  danger: string;
  /** One per seat, the same as on the scoreboard. Team-mates share one. */
  seats: readonly string[];
}

/** A moment between two ticks: `alpha` of the way from one tick's view to the next tick's. */
export interface Between<View = unknown> {
  previous: View;
  current: View;
  /** From 0 to 1. */
  alpha: number;
}

/** One moment as it was foreseen, and as it turned out once more was known. */
export interface Correction<View = unknown> {
  /**
   * An `input` counts from the start of the tick that is being drawn, so it too moves the moment.
   * The `lead` is the leap ahead of the server as play begins.
   */
  cause: 'server' | 'input' | 'lead';
  before: Between<View>;
  after: Between<View>;
  /** How much of the difference is still to be shown, from 1 down to 0. */
  weight: number;
}

/** The moment at which this client's inputs take effect, which is ahead of the server. */
export interface Prediction<View = unknown> extends Between<View> {
  /** Those that are still being smoothed away. */
  corrections: readonly Correction<View>[];
  /** The seat that this client steers. */
  seat: number;
  /** A moment on the way here: 0 is the frame's own, and 1 is this one. */
  partWay(share: number): Between<View>;
}

/** What to draw. The frame itself is the server's word, a little in the past. */
export interface Frame<View = unknown> extends Between<View> {
  /** For what this client steers. Absent with no seat, out of play, or when the rules don't predict. */
  predicted?: Prediction<View>;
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
  /** The radius that a ring of light spreads to, if there is to be one. */
  ripple?: number;
}

/**
 * The Babylon scene that a game draws in. The playfield lies in the plane z = 0, centred on the
 * origin, with x to the right and y up; the camera looks at it from negative z. The stage owns the
 * engine, camera, lights and backdrop, and disposes of everything in the scene when the match leaves
 * the screen.
 */
export interface Stage<View = unknown> {
  /** For meshes of a game's own, where the shapes of `draw` will not do. */
  readonly scene: Scene;
  readonly palette: Palette;
  /** It may drop during a match. At `low`, leave out light that covers much of the field. */
  readonly quality: Quality;
  readonly highContrast: boolean;
  /** The stage calms its own effects. A game leaves out its flashes. */
  readonly reducedMotion: boolean;
  /** A clock for pulsing and spinning, in seconds. With reduced motion it stands still. */
  readonly seconds: number;
  /** Keeps a playfield of this size whole in sight. `tilt` leans the camera, in radians. */
  fit(field: { width: number; height: number; tilt?: number }): void;
  /** Puts this point in the middle of the field's place, for a world that is larger than what `fit` shows. */
  lookAt(point: { x: number; y: number }): void;
  /** Calls `draw` before each frame is rendered. */
  onFrame(draw: (frame: Frame<View>) => void): void;
  /** Shows a piece: for the whole match if called from `connect`, and later for one frame. */
  draw(shape: Shape, piece: Piece): void;
  /**
   * The same for an image, one unit square, or a glTF model at its own size. It shows once it has loaded.
   *
   * @example import ship from './ship.glb?url'; stage.drawAsset(ship, { x, y, size: 2 });
   */
  drawAsset(file: string, place: Omit<Piece, 'color' | 'brightness' | 'heat'>): void;
  /** Says where a seat is in this frame, so that its player is shown "You" before play begins. In a party it gets a name tag. */
  locate(seat: number, place: { x: number; y: number; side: Side }): void;
  /** Throws particles outward from a point. */
  burst(burst: Burst): void;
  /** Jolts the camera; `strength` is from 0 to 1. */
  shake(strength: number): void;
}
