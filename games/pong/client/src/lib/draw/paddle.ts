import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { PADDLE_HEIGHT, PADDLE_WIDTH, PADDLE_X, sideOf } from '../../../../rules/measures.ts';
import type { Glows } from './glows.ts';
import { FLOOR_Z, HEIGHT, neon, WIDTH, world } from './world.ts';

const DEPTH = 2 * FLOOR_Z;
const SIZE = { width: world(PADDLE_WIDTH), height: world(PADDLE_HEIGHT), depth: DEPTH };
const RECOIL = 0.22;
const HIT_FADE_MS = 220;
const POINT_FADE_MS = 800;

/** Dark inlays that tell the paddles apart without colour: one long slot, or five diamonds. */
const INLAYS = [
  { ys: [0], width: 0.18, height: 2.6, turn: 0 },
  { ys: [-1.2, -0.6, 0, 0.6, 1.2], width: 0.27, height: 0.27, turn: Math.PI / 4 },
];

/** A seat's paddle, with the light that it casts on its half. */
export class PaddleMesh {
  readonly color: Color3;
  private readonly mesh: Mesh;
  private readonly side: number;
  /** Each is 1 when it happens, and fades to 0. */
  private struck = 0;
  private scored = 0;

  constructor({ scene, palette }: Pick<Stage, 'scene' | 'palette'>, seat: number) {
    const hex = at(palette.seats, seat);
    this.color = Color3.FromHexString(hex);
    this.side = sideOf(seat);
    this.mesh = CreateBox('paddle', SIZE, scene);
    this.mesh.material = neon(scene, hex, 0.3);

    const { ys, width, height, turn } = at(INLAYS, seat);
    const dark = neon(scene, palette.background, 1);
    for (const y of ys) {
      const inlay = CreateBox('inlay', { width, height, depth: 0.04 }, scene);
      inlay.parent = this.mesh;
      inlay.position.set(0, y, -DEPTH / 2);
      inlay.rotation.z = turn;
      inlay.material = dark;
    }
  }

  strike(): void {
    this.struck = 1;
  }

  score(): void {
    this.scored = 1;
  }

  draw(y: number, deltaMs: number, glows: Glows): void {
    this.struck = Math.max(0, this.struck - deltaMs / HIT_FADE_MS);
    this.scored = Math.max(0, this.scored - deltaMs / POINT_FADE_MS);
    const { color, side, struck, scored } = this;
    const x = side * (world(PADDLE_X) + RECOIL * struck * struck);
    this.mesh.position.set(x, y, 0);

    const floor = { color, z: FLOOR_Z - 0.05 };
    glows.add({ ...floor, x, y, width: 4, height: 7.5, strength: 0.7 + struck });
    if (scored === 0) return;
    // The goal that the ball went into lights up in the scorer's colour.
    const goal = { x: (-side * WIDTH) / 2, y: 0, width: 9, height: HEIGHT * 1.3 };
    glows.add({ ...floor, ...goal, strength: scored * scored });
  }
}
