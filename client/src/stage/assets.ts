import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import '@babylonjs/core/Misc/fileTools.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Stage } from '#shared/bridge/stage';

export type Placed = Parameters<Stage['drawAsset']>;
type Maker = () => TransformNode;

async function load(file: string, scene: Scene): Promise<Maker> {
  if (!/\.glb(\?|$)/.test(file)) {
    const material = new StandardMaterial(file, scene);
    material.emissiveTexture = material.opacityTexture = new Texture(file, scene);
    material.disableLighting = true;
    return () => Object.assign(CreatePlane(file, {}, scene), { material });
  }
  await import('@babylonjs/loaders/glTF/2.0/glTFLoader.js');
  const model = await LoadAssetContainerAsync(file, scene, { pluginExtension: '.glb' });
  return () => {
    const holder = new TransformNode(file, scene);
    for (const root of model.instantiateModelsToScene().rootNodes) root.parent = holder;
    return holder;
  };
}

/** Draws a game's images and models, with as many copies of each as a frame needs. */
export class Assets {
  private readonly files = new Map<string, { make?: Maker; copies: TransformNode[] }>();

  constructor(
    private readonly scene: Scene,
    private readonly onError: (error: unknown) => void,
  ) {}

  show(placed: readonly Placed[]): void {
    for (const [file] of placed) if (!this.files.has(file)) this.add(file);
    for (const [file, { make, copies }] of this.files) {
      const places = placed.filter(([name]) => name === file);
      while (make && copies.length < places.length) copies.push(make());
      for (const [index, copy] of copies.entries()) {
        const place = places[index]?.[1];
        copy.setEnabled(place !== undefined);
        if (!place) continue;
        const {
          x,
          y,
          lift = 0,
          angle = 0,
          size = 1,
          width = size,
          height = size,
          depth = size,
        } = place;
        copy.position.set(x, y, -lift);
        copy.scaling.set(width, height, depth);
        copy.rotation.z = angle;
      }
    }
  }

  private add(file: string): void {
    const entry: { make?: Maker; copies: TransformNode[] } = { copies: [] };
    this.files.set(file, entry);
    load(file, this.scene).then(
      (make) => (entry.make = make),
      (error: unknown) => {
        if (!this.scene.isDisposed) this.onError(error);
      },
    );
  }
}
