import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import { CreateIcoSphere } from '@babylonjs/core/Meshes/Builders/icoSphereBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Piece, Shape } from '#shared/bridge/pieces';
import { Batch } from './batch.ts';
import { createFinish, isLight, type Finish } from './finishes.ts';

type Build = (scene: Scene, roundness: number) => Mesh;

const plane: Build = (scene) => CreatePlane('plane', {}, scene);
const polygon =
  (tessellation: number, radius: number): Build =>
  (scene) =>
    CreateDisc('polygon', { radius, tessellation }, scene);

/** Each is about one unit across. The flat ones look equally heavy. */
const SHAPES: readonly (readonly [Shape, Finish, Build])[] = [
  ['box', 'edged', (scene) => CreateBox('box', {}, scene)],
  ['ball', 'glossy', (scene, segments) => CreateSphere('ball', { segments }, scene)],
  ['gem', 'glossy', (scene) => CreateIcoSphere('gem', { subdivisions: 1, radius: 0.53 }, scene)],
  ['circle', 'flat', polygon(16, 0.5)],
  ['square', 'flat', plane],
  ['triangle', 'flat', polygon(3, 0.7)],
  ['diamond', 'flat', polygon(4, 0.65)],
  ['floor', 'floor', plane],
  ['glow', 'glow', plane],
  ['beam', 'beam', plane],
  ['ring', 'ring', plane],
];

/** Draws pieces, in one batch for each shape. */
export class Painter {
  /** The meshes that a glow layer should make shine. */
  readonly shining: Mesh[] = [];
  private readonly batches = new Map<Shape, Batch>();
  private readonly colors = new Map<string, Color3>();

  /** @param roundness the segments of a ball */
  constructor(scene: Scene, roundness: number, highContrast: boolean) {
    for (const [shape, finish, build] of SHAPES) {
      if (highContrast && isLight(finish)) continue;
      const mesh = build(scene, roundness);
      const plain = highContrast && finish === 'floor';
      mesh.material = createFinish(plain ? 'plainFloor' : finish, scene);
      this.batches.set(shape, new Batch(mesh));
      // Asking starts the shader compiling, so that it is there for the shape's first use.
      mesh.isReady(true);
      if (!isLight(finish) && finish !== 'floor') this.shining.push(mesh);
    }
  }

  draw(shape: Shape, piece: Piece): void {
    let color = this.colors.get(piece.color);
    if (!color) this.colors.set(piece.color, (color = Color3.FromHexString(piece.color)));
    this.batches.get(shape)?.add(piece, color);
  }

  /** Makes all that is drawn so far part of every frame. */
  keep(): void {
    for (const batch of this.batches.values()) batch.keep();
  }

  /** Replaces the last frame's pieces with those drawn since. */
  show(): void {
    for (const batch of this.batches.values()) batch.show();
  }
}
