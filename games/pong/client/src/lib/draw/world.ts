import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { COURT_HEIGHT, COURT_WIDTH, pixels } from '../../../../rules/measures.ts';
import type { Point } from '../interpolate.ts';

/** A length of the rules in the stage's units, in which the court is 32 by 18. */
export const world = (length: number): number => length / pixels(40);
/** The rules have y down, and the stage has it up. */
export const worldPoint = ({ x, y }: Point): Point => ({ x: world(x), y: -world(y) });

export const WIDTH = world(COURT_WIDTH);
export const HEIGHT = world(COURT_HEIGHT);
/** The floor lies behind the plane of play, so that the pieces stand on it. */
export const FLOOR_Z = 0.45;

/** A lit surface that also shines by itself, by `shine` from 0 to 1. */
export function neon(scene: Scene, hex: string, shine: number): StandardMaterial {
  const material = new StandardMaterial('neon', scene);
  const color = Color3.FromHexString(hex);
  material.diffuseColor = color.scale(1 - shine);
  material.emissiveColor = color.scale(shine);
  material.specularColor = Color3.Black();
  return material;
}
