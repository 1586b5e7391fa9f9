import type { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Point } from '../glide.ts';

const MATRIX_SIZE = 16;

/** Many copies of one mesh in one draw call. Add the copies, then `show` them. */
export class Batch {
  private readonly matrices: Float32Array;
  private count = 0;

  constructor(
    private readonly mesh: Mesh,
    material: StandardMaterial,
    capacity: number,
  ) {
    this.matrices = new Float32Array(capacity * MATRIX_SIZE);
    mesh.material = material;
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.isVisible = false;
    mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX_SIZE, false);
  }

  /** @param height above the floor, toward the camera */
  add({ x, y, angle = 0 }: Point & { angle?: number }, height: number, size = 1): void {
    const { matrices } = this;
    const start = this.count++ * MATRIX_SIZE;
    matrices[start] = matrices[start + 5] = size * Math.cos(angle);
    matrices[start + 1] = size * Math.sin(angle);
    matrices[start + 4] = -size * Math.sin(angle);
    matrices[start + 10] = size;
    matrices[start + 12] = x;
    matrices[start + 13] = y;
    matrices[start + 14] = -height;
    matrices[start + 15] = 1;
  }

  /** Replaces the copies on the screen with those added since the last call. */
  show(): void {
    // With no thin instances, Babylon would draw the mesh itself.
    this.mesh.isVisible = this.count > 0;
    this.mesh.thinInstanceCount = this.count;
    if (this.count > 0) this.mesh.thinInstanceBufferUpdated('matrix');
    this.count = 0;
  }
}
