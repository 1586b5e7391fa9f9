import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Frame, Stage } from '#shared/bridge/stage';
import { BALL_SIZE } from '../../../../rules/measures.ts';
import type { PongView } from '../../../../rules/view.ts';
import { ballAt, type Point } from '../interpolate.ts';
import { Trail } from '../trail.ts';
import type { Glows } from './glows.ts';
import { FLOOR_Z, neon, world, worldPoint } from './world.ts';

const TRAIL_MS = 320;
const TRAIL_SPOTS = 56;
/** The dots that show where a serve will go, in ticks of its flight. */
const AIM_TICKS = [2.5, 4, 5.5];

/** The ball, with its halo and trail. */
export class BallMesh {
  private readonly mesh: Mesh;
  private readonly trail = new Trail(TRAIL_MS);

  constructor({ scene, palette }: Pick<Stage, 'scene' | 'palette'>) {
    this.mesh = CreateSphere('ball', { diameter: world(BALL_SIZE), segments: 8 }, scene);
    this.mesh.material = neon(scene, palette.text, 0.8);
  }

  draw(frame: Frame<PongView>, color: Color3, glows: Glows): void {
    const spot = ({ x, y }: Point, size: number, strength: number, z = 0): void => {
      glows.add({ x, y, z, width: size, height: size, color, strength });
    };
    const place = worldPoint(ballAt(frame));
    this.mesh.position.set(place.x, place.y, 0);
    spot(place, 1.7, 1);
    spot(place, 7, 0.22, FLOOR_Z - 0.05);

    const { pause, ball } = frame.current;
    if (pause > 0) {
      this.trail.clear();
      for (const ticks of AIM_TICKS)
        spot(worldPoint({ x: ball.vx * ticks, y: ball.vy * ticks }), 0.45, 2);
      return;
    }
    if (frame.jumped) this.trail.clear();
    this.trail.add(place, frame.deltaMs);
    for (let index = 0; index < TRAIL_SPOTS; index++) {
      const share = index / TRAIL_SPOTS;
      const point = this.trail.pointAt(share);
      if (point) spot(point, 0.95 - 0.5 * share, 0.26 * (1 - share));
    }
  }
}
