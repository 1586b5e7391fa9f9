import { join } from 'node:path';
import type { Rectangle } from 'electron';
import * as z from 'zod';
import { JsonFile } from './json-file.ts';

const FIRST_SIZE = { width: 1280, height: 800 };

const size = z.int().positive();
const windowStateShape = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: size, height: size }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
});

export function windowFileIn(folder: string): JsonFile<z.infer<typeof windowStateShape>> {
  return new JsonFile(join(folder, 'window.json'), windowStateShape);
}

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Wholly inside the display that shows most of it, or else in the middle of the primary one. */
export function onScreen(
  wanted: Rectangle | undefined,
  areas: Rectangle[],
  primary: Rectangle,
): Rectangle {
  const [home] = wanted
    ? areas
        .filter((area) => overlap(area, wanted) > 0)
        .sort((one, other) => overlap(other, wanted) - overlap(one, wanted))
    : [];
  const area = home ?? primary;
  const width = Math.min((wanted ?? FIRST_SIZE).width, area.width);
  const height = Math.min((wanted ?? FIRST_SIZE).height, area.height);
  const place = (axis: 'x' | 'y', slack: number): number =>
    wanted && home
      ? Math.min(Math.max(wanted[axis], area[axis]), area[axis] + slack)
      : area[axis] + Math.round(slack / 2);
  return { x: place('x', area.width - width), y: place('y', area.height - height), width, height };
}
