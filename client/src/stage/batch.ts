import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Piece } from '#shared/bridge/pieces';

const MATRIX_FLOATS = 16;
const COLOR_FLOATS = 4;
const FIRST_CAPACITY = 64;

/** Any number of copies of one mesh in one draw call. */
export class Batch {
  private matrices = new Float32Array(0);
  private colors = new Float32Array(0);
  private count = 0;
  /** The first so many copies are in every frame. */
  private kept = 0;

  constructor(readonly mesh: Mesh) {
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.isVisible = false;
    this.reserve(FIRST_CAPACITY);
  }

  add(piece: Piece, { r, g, b }: Color3): void {
    if (this.count * COLOR_FLOATS === this.colors.length) this.reserve(2 * this.count);
    const { size = 1, width = size, height = size, depth = size, angle = 0 } = piece;
    const { brightness = 1, heat = 0, lift = 0 } = piece;
    const { matrices, colors } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const matrix = this.count * MATRIX_FLOATS;
    matrices[matrix] = width * cos;
    matrices[matrix + 1] = width * sin;
    matrices[matrix + 4] = -height * sin;
    matrices[matrix + 5] = height * cos;
    matrices[matrix + 10] = depth;
    matrices[matrix + 12] = piece.x;
    matrices[matrix + 13] = piece.y;
    matrices[matrix + 14] = -lift;
    matrices[matrix + 15] = 1;
    const color = this.count++ * COLOR_FLOATS;
    colors[color] = r * brightness;
    colors[color + 1] = g * brightness;
    colors[color + 2] = b * brightness;
    colors[color + 3] = heat;
  }

  /** Makes the copies added so far part of every frame. */
  keep(): void {
    this.kept = this.count;
  }

  /** Sends the kept copies too, which is what refills the buffers of a restored context. */
  show(): void {
    const { mesh, count } = this;
    this.count = this.kept;
    mesh.isVisible = count > 0;
    if (count === 0) return;
    mesh.thinInstanceCount = count;
    mesh.thinInstanceBufferUpdated('matrix');
    mesh.thinInstanceBufferUpdated('color');
  }

  private reserve(capacity: number): void {
    const { matrices, colors } = this;
    this.matrices = new Float32Array(capacity * MATRIX_FLOATS);
    this.colors = new Float32Array(capacity * COLOR_FLOATS);
    this.matrices.set(matrices);
    this.colors.set(colors);
    this.mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX_FLOATS, false);
    this.mesh.thinInstanceSetBuffer('color', this.colors, COLOR_FLOATS, false);
  }
}
