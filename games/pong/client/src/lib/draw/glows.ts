import { Constants } from '@babylonjs/core/Engines/constants.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

const MOST_GLOWS = 96;
const SPOT_TEXELS = 64;
const MATRIX = 16;
const RGBA = 4;

export interface Glow {
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
  color: Color3;
  strength: number;
}

/** White at the centre, and fading to black at the rim. */
function softSpot(scene: Scene): RawTexture {
  const texels = new Uint8Array(SPOT_TEXELS * SPOT_TEXELS * RGBA);
  const fromCentre = (texel: number): number => (2 * texel) / (SPOT_TEXELS - 1) - 1;
  for (let index = 0; index < SPOT_TEXELS * SPOT_TEXELS; index++) {
    const x = fromCentre(index % SPOT_TEXELS);
    const y = fromCentre(Math.floor(index / SPOT_TEXELS));
    texels.fill(255 * Math.max(0, 1 - Math.hypot(x, y)) ** 2, index * RGBA, (index + 1) * RGBA);
  }
  return RawTexture.CreateRGBATexture(texels, SPOT_TEXELS, SPOT_TEXELS, scene, false);
}

/** Soft spots of light that add to what is behind them, all in one draw call. */
export class Glows {
  private readonly mesh: Mesh;
  private readonly matrices = new Float32Array(MOST_GLOWS * MATRIX);
  private readonly colors = new Float32Array(MOST_GLOWS * RGBA);
  private count = 0;

  constructor(scene: Scene) {
    const material = new StandardMaterial('glow', scene);
    material.disableLighting = true;
    material.disableDepthWrite = true;
    material.emissiveColor = Color3.White();
    material.diffuseTexture = softSpot(scene);
    material.transparencyMode = StandardMaterial.MATERIAL_ALPHABLEND;
    material.alphaMode = Constants.ALPHA_ADD;

    this.mesh = CreatePlane('glows', {}, scene);
    this.mesh.material = material;
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX, false);
    this.mesh.thinInstanceSetBuffer('color', this.colors, RGBA, false);
  }

  /** Adds a glow to the coming frame. */
  add({ x, y, z, width, height, color, strength }: Glow): void {
    const { r, g, b } = color;
    this.matrices.set(
      [width, 0, 0, 0, 0, height, 0, 0, 0, 0, 1, 0, x, y, z, 1],
      this.count * MATRIX,
    );
    this.colors.set([r * strength, g * strength, b * strength, 1], this.count * RGBA);
    this.count++;
  }

  /** Shows the glows added since the last call, in place of those before. */
  flush(): void {
    this.mesh.thinInstanceCount = this.count;
    this.mesh.thinInstanceBufferUpdated('matrix');
    this.mesh.thinInstanceBufferUpdated('color');
    this.count = 0;
  }
}
