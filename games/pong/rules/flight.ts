import { HITS_PER_SPEED_UP, REACH, SERVE_SPEED, TOP_SPEED, WALL_Y } from './measures.ts';
import type { Ball } from './view.ts';

const SPEED_UP_PERCENT = 110;
const TANGENT_ONE = 10_000;
/** The tangent of 30°, which is half of the steepest return. */
const STEEPEST_HALF_TANGENT = 5773;

/** `value * part / whole`, cut toward zero so that mirrored plays stay mirrored. Never -0. */
export function scale(value: number, part: number, whole: number): number {
  return ((value * part) / whole) | 0;
}

export function speedAfter(hits: number): number {
  let speed = SERVE_SPEED;
  for (let due = HITS_PER_SPEED_UP; due <= hits && speed < TOP_SPEED; due += HITS_PER_SPEED_UP) {
    speed = scale(speed, SPEED_UP_PERCENT, 100);
  }
  return Math.min(speed, TOP_SPEED);
}

/**
 * The velocity of a ball that leaves a paddle `offset` below its centre: level from the centre, and
 * 60° from an end. With u = tan(a / 2), cos a = (1 - u²) / (1 + u²) and tan a = 2u / (1 - u²), so
 * it takes no trigonometry.
 */
export function launch(direction: number, offset: number, speed: number): Pick<Ball, 'vx' | 'vy'> {
  const u = scale(STEEPEST_HALF_TANGENT, offset, REACH);
  const one = TANGENT_ONE * TANGENT_ONE;
  const across = scale(speed, one - u * u, one + u * u);
  return { vx: direction * across, vy: scale(across, 2 * u * TANGENT_ONE, one - u * u) };
}

/** Where a flight that would reach `y` with no walls is, after any number of bounces. */
export function foldAtWalls(y: number): number {
  let folded = y;
  while (folded > WALL_Y || folded < -WALL_Y) folded = (folded > 0 ? 2 : -2) * WALL_Y - folded;
  return folded;
}
