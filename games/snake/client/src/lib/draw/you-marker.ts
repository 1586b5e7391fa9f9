import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Stage } from '#shared/bridge/stage';
import type { Point } from '../glide.ts';
import { Batch } from './batch.ts';
import { flat, halos } from './paint.ts';

const LABEL_PIXELS = { width: 256, height: 64 };
const LABEL_FONT = '44px "Press Start 2P", monospace';
const HOVER_HEIGHT = 1.4;
/** Radians a second. */
const BOB_RATE = 6;

/** A spotlight on a head, with a word and an arrow beside it. With no head it is hidden. */
export function youMarkerDrawer(
  { scene, palette }: Pick<Stage, 'scene' | 'palette'>,
  word: string,
): (head: Point | undefined, seconds: number) => void {
  const texture = new DynamicTexture('you', LABEL_PIXELS, scene);
  texture.drawText(word.toLocaleUpperCase(), null, 56, LABEL_FONT, palette.text, null);
  const ink = flat(scene, palette.text);
  ink.opacityTexture = texture;
  const label = new Batch(CreatePlane('you', { width: 6, height: 1.5 }, scene), ink, 1);
  const triangle = CreateDisc('pointer', { radius: 0.6, tessellation: 3 }, scene);
  const pointer = new Batch(triangle, flat(scene, palette.text), 1);
  const spotlight = halos(scene, palette.text, 0.4, 1);

  return (head, seconds) => {
    if (head) {
      const bob = 0.2 * Math.sin(seconds * BOB_RATE);
      // Toward the middle of the board, where no starting body lies.
      const side = head.y > 0 ? -1 : 1;
      pointer.add(
        { x: head.x, y: head.y + side * 1.7 + bob, angle: (-side * Math.PI) / 2 },
        HOVER_HEIGHT,
      );
      label.add({ x: head.x, y: head.y + side * 3.1 + bob }, HOVER_HEIGHT);
      spotlight.add(head, 0.04, 7 + 3 * bob);
    }
    for (const batch of [label, pointer, spotlight]) batch.show();
  };
}
