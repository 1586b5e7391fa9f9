import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Spark } from './spark-pool.ts';

const MATRIX_FLOATS = 16;
const COLOR_FLOATS = 4;

/** Draws every spark in one call, as flat unlit diamonds. */
export class SparkMesh {
  private readonly mesh: Mesh;
  private readonly matrices: Float32Array;
  private readonly colors: Float32Array;
  private readonly tint = new Color3();
  private drawn = 0;

  constructor(scene: Scene, capacity: number) {
    const material = new StandardMaterial('sparks', scene);
    material.disableLighting = true;
    material.emissiveColor = Color3.White();

    this.matrices = new Float32Array(capacity * MATRIX_FLOATS);
    this.colors = new Float32Array(capacity * COLOR_FLOATS);
    this.mesh = CreateDisc('sparks', { radius: 0.5, tessellation: 4 }, scene);
    this.mesh.material = material;
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX_FLOATS, false);
    this.mesh.thinInstanceSetBuffer('color', this.colors, COLOR_FLOATS, false);
    this.mesh.thinInstanceCount = 1;
  }

  draw(sparks: readonly Spark[]): void {
    if (sparks.length === 0 && this.drawn === 0) return;
    this.drawn = sparks.length;
    // One spark of no size always stays, so the shader is compiled before the first burst needs it.
    this.matrices.fill(0, 0, MATRIX_FLOATS);
    sparks.forEach((spark, index) => {
      this.write(spark, index);
    });
    this.mesh.thinInstanceCount = Math.max(1, sparks.length);
    this.mesh.thinInstanceBufferUpdated('matrix');
    this.mesh.thinInstanceBufferUpdated('color');
  }

  private write({ x, y, z, heading, width, length, color, heat }: Spark, index: number): void {
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    // prettier-ignore
    this.matrices.set([
      cos * length, sin * length, 0, 0,
      -sin * width, cos * width, 0, 0,
      0, 0, 1, 0,
      x, y, z, 1,
    ], index * MATRIX_FLOATS);
    const { r, g, b } = this.tint.fromHexString(color);
    this.colors.set([r + heat, g + heat, b + heat, 1], index * COLOR_FLOATS);
  }
}
