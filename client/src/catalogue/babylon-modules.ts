// Whatever else a game asks for, since a mesh that is given no material takes this one.
import * as standardMaterial from '@babylonjs/core/Materials/standardMaterial.js';
import type { BABYLON_MODULES } from '#shared/bridge/game-entry';

export const BABYLON: Record<(typeof BABYLON_MODULES)[number], () => Promise<unknown>> = {
  'Lights/pointLight': () => import('@babylonjs/core/Lights/pointLight.js'),
  'Materials/standardMaterial': () => Promise.resolve(standardMaterial),
  'Materials/Textures/texture': () => import('@babylonjs/core/Materials/Textures/texture.js'),
  'Maths/math.color': () => import('@babylonjs/core/Maths/math.color.js'),
  'Maths/math.vector': () => import('@babylonjs/core/Maths/math.vector.js'),
  'Meshes/Builders/boxBuilder': () => import('@babylonjs/core/Meshes/Builders/boxBuilder.js'),
  'Meshes/Builders/cylinderBuilder': () =>
    import('@babylonjs/core/Meshes/Builders/cylinderBuilder.js'),
  'Meshes/Builders/planeBuilder': () => import('@babylonjs/core/Meshes/Builders/planeBuilder.js'),
  'Meshes/Builders/sphereBuilder': () => import('@babylonjs/core/Meshes/Builders/sphereBuilder.js'),
  'Meshes/Builders/torusBuilder': () => import('@babylonjs/core/Meshes/Builders/torusBuilder.js'),
  'Meshes/mesh': () => import('@babylonjs/core/Meshes/mesh.js'),
  'Meshes/mesh.vertexData': () => import('@babylonjs/core/Meshes/mesh.vertexData.js'),
  'Meshes/transformNode': () => import('@babylonjs/core/Meshes/transformNode.js'),
};
