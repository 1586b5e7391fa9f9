import { Constants } from '@babylonjs/core/Engines/constants.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Batch } from './batch.ts';

/** A glossy surface that gives off `glow` of its colour and takes the rest from the lights. */
export function neon(scene: Scene, color: string, glow: number): StandardMaterial {
  const material = new StandardMaterial('neon', scene);
  material.emissiveColor = Color3.FromHexString(color).scale(glow);
  material.diffuseColor = Color3.FromHexString(color).scale(1 - glow);
  material.specularColor = Color3.Gray();
  material.specularPower = 24;
  return material;
}

/** One unlit colour, which is the cheapest to draw. */
export function flat(scene: Scene, color: string, brightness = 1): StandardMaterial {
  const material = new StandardMaterial('flat', scene);
  material.disableLighting = true;
  material.emissiveColor = Color3.FromHexString(color).scale(brightness);
  return material;
}

/** Light that adds to what lies behind it. */
export function light(scene: Scene, color: string, strength: number): StandardMaterial {
  const material = flat(scene, color);
  material.alpha = strength;
  material.alphaMode = Constants.ALPHA_ADD;
  material.disableDepthWrite = true;
  return material;
}

/** Round pools of light that fade to their rim, in place of a costly glow layer. */
export function halos(scene: Scene, color: string, strength: number, capacity: number): Batch {
  const disc = CreateDisc('halo', { radius: 0.5, tessellation: 16 }, scene);
  const shades = Array.from({ length: disc.getTotalVertices() }, (_, vertex) =>
    vertex === 0 ? [1, 1, 1, 1] : [0, 0, 0, 1],
  );
  disc.setVerticesData('color', shades.flat());
  return new Batch(disc, light(scene, color, strength), capacity);
}
