import { COURT_HEIGHT, COURT_WIDTH, pixels } from '../../../../rules/measures.ts';
import type { Point } from '../interpolate.ts';

/** A length of the rules in the stage's units, in which the court is 32 by 18. */
export const world = (length: number): number => length / pixels(40);
/** The rules have y down, and the stage has it up. */
export const worldPoint = ({ x, y }: Point): Point => ({ x: world(x), y: -world(y) });

export const WIDTH = world(COURT_WIDTH);
export const HEIGHT = world(COURT_HEIGHT);
/** The floor lies behind the plane of play, so that the pieces stand on it. */
export const FLOOR_LIFT = -0.35;
/** Of light and paint that lie on the floor. */
export const ON_FLOOR = FLOOR_LIFT + 0.03;

/** The rules' y for one of the stage, in whole pixels and within the court. */
export const heightAt = (y: number): number =>
  pixels(Math.round(Math.max(-HEIGHT / 2, Math.min(HEIGHT / 2, 0 - y)) * 40));
