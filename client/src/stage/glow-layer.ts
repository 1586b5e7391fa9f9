import { GlowLayer } from '@babylonjs/core/Layers/glowLayer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

const INTENSITY = 0.42;

/** Blooms these meshes in their own colours. It is costly, and so is loaded only when wanted. */
export function addGlowLayer(scene: Scene, meshes: readonly Mesh[]): GlowLayer {
  const layer = new GlowLayer('glow', scene, { mainTextureFixedSize: 512, blurKernelSize: 40 });
  layer.intensity = INTENSITY;
  for (const mesh of meshes) {
    layer.addIncludedOnlyMesh(mesh);
    layer.referenceMeshToUseItsOwnMaterial(mesh);
  }
  return layer;
}
