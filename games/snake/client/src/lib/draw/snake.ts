import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { CELL_COUNT } from '../../../../rules/grid.ts';
import { Glide, type Point, type Pose } from '../glide.ts';
import { Batch } from './batch.ts';
import { flat, halos, neon } from './paint.ts';

/** The body is a string of overlapping balls, this many to a cell. */
const BEADS_PER_CELL = 4;
const BODY_WIDTH = 0.9;
const HEAD_WIDTH = 1.16;
const TAIL_WIDTH = 0.5;
/** In cells. */
const TAPER_LENGTH = 2;
const SPINE_HEIGHT = 0.45;

/** What each seat wears on its back: the shape that it has on the scoreboard. */
const MARKINGS: readonly ((scene: Scene) => Mesh)[] = [
  (scene) => CreateDisc('circle', { radius: 0.2, tessellation: 10 }, scene),
  (scene) => CreatePlane('square', { size: 0.44 }, scene),
  (scene) => CreateDisc('triangle', { radius: 0.34, tessellation: 3 }, scene),
  (scene) => CreateDisc('diamond', { radius: 0.34, tessellation: 4 }, scene),
];

function beside({ x, y, angle }: Pose, ahead: number, left: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - left * sin, y: y + ahead * sin + left * cos };
}

/** One seat's snake. */
export function snakeDrawer(
  { scene, palette }: Pick<Stage, 'scene' | 'palette'>,
  seat: number,
): (cells: readonly number[], progress: number, jumped?: boolean) => void {
  const color = at(palette.seats, seat);
  const ball = (): Mesh => CreateSphere('ball', { segments: 4 }, scene);
  const beads = new Batch(ball(), neon(scene, color, 0.35), (CELL_COUNT + 1) * BEADS_PER_CELL);
  const markings = new Batch(at(MARKINGS, seat)(scene), flat(scene, color, 0.22), CELL_COUNT);
  const glows = halos(scene, color, 0.22, CELL_COUNT + 1);
  const eyes = new Batch(ball(), flat(scene, palette.text), 2);
  const pupils = new Batch(ball(), flat(scene, palette.background), 2);
  const glide = new Glide();

  const widthAt = (behind: number): number =>
    TAIL_WIDTH + (BODY_WIDTH - TAIL_WIDTH) * Math.min(1, (glide.length - behind) / TAPER_LENGTH);

  function addHead(head: Pose): void {
    beads.add(head, SPINE_HEIGHT, HEAD_WIDTH);
    glows.add(head, 0.03, 4.4);
    for (const side of [-1, 1]) {
      eyes.add(beside(head, 0.14, side * 0.28), SPINE_HEIGHT + 0.45, 0.48);
      pupils.add(beside(head, 0.23, side * 0.28), SPINE_HEIGHT + 0.61, 0.27);
    }
  }

  function addBody(): void {
    for (let bead = 1; bead / BEADS_PER_CELL <= glide.length + 0.01; bead++) {
      const behind = bead / BEADS_PER_CELL;
      const pose = glide.poseAt(behind);
      const width = widthAt(behind);
      beads.add(pose, SPINE_HEIGHT, width);
      if (bead % BEADS_PER_CELL !== 0) continue;
      markings.add(pose, SPINE_HEIGHT + width / 2 + 0.02, width);
      glows.add(pose, 0.03, 3 * width);
    }
  }

  return (cells, progress, jumped) => {
    if (jumped) glide.forget();
    glide.follow(cells, progress);
    if (cells.length > 0) {
      addHead(glide.poseAt(0));
      addBody();
    }
    for (const batch of [beads, markings, glows, eyes, pupils]) batch.show();
  };
}
