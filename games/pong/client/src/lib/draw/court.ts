import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { CreateTorus } from '@babylonjs/core/Meshes/Builders/torusBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Stage } from '#shared/bridge/stage';
import { sideOf } from '../../../../rules/measures.ts';
import { FLOOR_Z, HEIGHT, neon, WIDTH } from './world.ts';

export const RAIL = 0.16;
const GRID_STEP = 2;
const GRID_LINE = 0.045;
const RING_RADIUS = 2.5;

type Box = readonly [x: number, y: number, width: number, height: number];

/** The centres of `count` equal steps, around 0. */
export const spread = (count: number, step: number): number[] =>
  Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);

/** Repeats a unit mesh once for each box. */
function repeat(mesh: Mesh, boxes: readonly Box[], z: number): Mesh {
  const matrices = boxes.flatMap(([x, y, w, h]) => [
    w,
    0,
    0,
    0,
    0,
    h,
    0,
    0,
    0,
    0,
    1,
    0,
    x,
    y,
    z,
    1,
  ]);
  mesh.thinInstanceSetBuffer('matrix', new Float32Array(matrices));
  return mesh;
}

/** Builds all that never moves: the floor with its markings, and the two rails. */
export function buildCourt({ scene, palette }: Pick<Stage, 'scene' | 'palette'>): void {
  const background = Color3.FromHexString(palette.background);
  let layers = 0;
  /** Paints on the floor, over earlier paint. It is unlit, since it covers most of the screen. */
  const paint = (hex: string, strength: number, boxes: readonly Box[]): Mesh => {
    const color = Color3.Lerp(background, Color3.FromHexString(hex), strength);
    const material = neon(scene, color.toHexString(), 1);
    material.disableLighting = true;
    const mesh = repeat(CreatePlane('paint', {}, scene), boxes, FLOOR_Z + 0.1 - 0.02 * layers++);
    mesh.material = material;
    return mesh;
  };

  paint(palette.accent, 0.04, [[0, 0, WIDTH, HEIGHT]]);
  paint(palette.accent, 0.13, [
    ...spread(WIDTH / GRID_STEP, GRID_STEP).map((x): Box => [x, 0, GRID_LINE, HEIGHT]),
    ...spread(HEIGHT / GRID_STEP - 1, GRID_STEP).map((y): Box => [0, y, WIDTH, GRID_LINE]),
  ]);
  const dashes = spread(HEIGHT, 1).filter((y) => Math.abs(y) > RING_RADIUS);
  const net = paint(
    palette.accent,
    0.45,
    dashes.map((y) => [0, y, 0.12, 0.5]),
  );
  for (const [seat, hex] of palette.seats.slice(0, 2).entries()) {
    paint(hex, 0.55, [[(sideOf(seat) * WIDTH) / 2, 0, 0.08, HEIGHT]]);
  }

  const ring = CreateTorus(
    'ring',
    { diameter: 2 * RING_RADIUS, thickness: 0.09, tessellation: 40 },
    scene,
  );
  ring.rotation.x = Math.PI / 2;
  ring.position.z = FLOOR_Z;
  ring.material = net.material;

  const rails = spread(2, HEIGHT + RAIL).map((y): Box => [0, y, WIDTH + RAIL, RAIL]);
  const rail = CreateBox('rails', { depth: FLOOR_Z }, scene);
  repeat(rail, rails, FLOOR_Z / 2).material = neon(scene, palette.secondary, 0.35);
}
