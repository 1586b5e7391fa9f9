import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Stage } from '#shared/bridge/stage';
import { CELL_COUNT, GRID_SIZE } from '../../../../rules/grid.ts';
import { pillarsOf } from '../../../../rules/layout.ts';
import type { Variant } from '../../../../rules/settings.ts';
import { centreOf, type Pose } from '../glide.ts';
import { Batch } from './batch.ts';
import { flat, halos, light, neon } from './paint.ts';

const HALF_GRID = GRID_SIZE / 2;
const SIDES = [0, 1, 2, 3];
const WALL_WIDTH = 0.5;
const WALL_HEIGHT = 0.9;
const WALL_GLOW_WIDTH = 2.4;
const PILLAR_HEIGHT = 1.1;

type Surroundings = Pick<Stage, 'scene' | 'palette'>;

/** Puts a copy on each side of the board, `outward` from its edge. */
function addAround(batch: Batch, outward: number, height: number, along = 0): void {
  const reach = HALF_GRID + outward;
  for (const side of SIDES) {
    const angle = (side * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const pose: Pose = { x: along * cos - reach * sin, y: along * sin + reach * cos, angle };
    batch.add(pose, height);
  }
}

function drawFloor({ scene, palette }: Surroundings): void {
  const shades = [0.08, 0.125].map((brightness) => {
    const tile = CreatePlane('tile', {}, scene);
    return new Batch(tile, flat(scene, palette.accent, brightness), CELL_COUNT / 2);
  });
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    shades[(cell + Math.floor(cell / GRID_SIZE)) % 2]?.add(centreOf(cell), 0);
  }
  for (const tiles of shades) tiles.show();
}

function drawWalls({ scene, palette }: Surroundings): void {
  const width = GRID_SIZE + 2 * WALL_WIDTH;
  const wall = CreateBox('wall', { width, height: WALL_WIDTH, depth: WALL_HEIGHT }, scene);
  const walls = new Batch(wall, flat(scene, palette.accent, 0.3), SIDES.length);
  addAround(walls, WALL_WIDTH / 2, WALL_HEIGHT / 2);

  const tube = CreatePlane(
    'tube',
    { width: width - WALL_WIDTH / 2, height: WALL_WIDTH / 2 },
    scene,
  );
  const tubes = new Batch(tube, flat(scene, palette.accent), SIDES.length);
  addAround(tubes, WALL_WIDTH / 2, WALL_HEIGHT + 0.02);

  const glow = CreatePlane('glow', { width: GRID_SIZE, height: WALL_GLOW_WIDTH }, scene);
  // Dark along its first two corners, which lie toward the middle of the board.
  glow.setVerticesData(
    'color',
    [0, 0, 1, 1].flatMap((shade) => [shade, shade, shade, 1]),
  );
  const glows = new Batch(glow, light(scene, palette.accent, 0.2), SIDES.length);
  addAround(glows, -WALL_GLOW_WIDTH / 2, 0.02);
  for (const batch of [walls, tubes, glows]) batch.show();
}

/** A dashed line, which reads as something to cross. */
function drawOpenEdges({ scene, palette }: Surroundings): void {
  const dash = CreatePlane('dash', { width: 0.5, height: 0.14 }, scene);
  const dashes = new Batch(dash, flat(scene, palette.accent, 0.8), SIDES.length * GRID_SIZE);
  for (let along = 0.5 - HALF_GRID; along < HALF_GRID; along++) addAround(dashes, 0.07, 0, along);
  dashes.show();
}

function drawPillars({ scene, palette }: Surroundings, cells: readonly number[]): void {
  const block = CreateBox('pillar', { size: 0.96, depth: PILLAR_HEIGHT }, scene);
  const blocks = new Batch(block, neon(scene, palette.accent, 0.3), cells.length);
  const cap = CreatePlane('cap', { size: 0.68 }, scene);
  const caps = new Batch(cap, flat(scene, palette.accent, 0.2), cells.length);
  const glows = halos(scene, palette.accent, 0.3, cells.length);
  for (const point of cells.map(centreOf)) {
    blocks.add(point, PILLAR_HEIGHT / 2);
    caps.add(point, PILLAR_HEIGHT + 0.02);
    glows.add(point, 0.02, 3.4);
  }
  for (const batch of [blocks, caps, glows]) batch.show();
}

/** Builds all that never moves. */
export function drawBoard(stage: Surroundings, variant: Variant): void {
  drawFloor(stage);
  if (variant === 'wrap') drawOpenEdges(stage);
  else drawWalls(stage);
  if (variant === 'pillars') drawPillars(stage, pillarsOf(variant));
}
