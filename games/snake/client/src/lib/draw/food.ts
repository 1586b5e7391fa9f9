import { CreatePolyhedron } from '@babylonjs/core/Meshes/Builders/polyhedronBuilder.js';
import type { Stage } from '#shared/bridge/stage';
import { MAX_FOOD } from '../../../../rules/food.ts';
import { centreOf } from '../glide.ts';
import { Batch } from './batch.ts';
import { halos, neon } from './paint.ts';

const ICOSAHEDRON = 3;
const SPROUT_SECONDS = 0.25;
/** Radians a second. */
const PULSE_RATE = 5;
const SPIN_RATE = 1.4;

/** Pulsing gems. They are the colour of text, which no seat has, in a pool of gold. */
export function foodDrawer({
  scene,
  palette,
}: Pick<Stage, 'scene' | 'palette'>): (food: readonly number[], seconds: number) => void {
  const gem = CreatePolyhedron('food', { type: ICOSAHEDRON, size: 0.38 }, scene);
  const gems = new Batch(gem, neon(scene, palette.text, 0.4), MAX_FOOD);
  const glows = halos(scene, palette.secondary, 0.7, MAX_FOOD);
  let sproutedAt = new Map<number, number>();

  return (food, seconds) => {
    sproutedAt = new Map(food.map((cell) => [cell, sproutedAt.get(cell) ?? seconds]));
    for (const [cell, since] of sproutedAt) {
      const pulse = Math.sin(seconds * PULSE_RATE + cell);
      const size = Math.min(1, (seconds - since) / SPROUT_SECONDS) * (1 + 0.12 * pulse);
      const point = centreOf(cell);
      gems.add({ ...point, angle: seconds * SPIN_RATE + cell }, 0.5, size);
      glows.add(point, 0.03, 2.6 * size);
    }
    gems.show();
    glows.show();
  };
}
