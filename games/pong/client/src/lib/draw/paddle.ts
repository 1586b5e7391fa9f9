import { markOf } from '#shared/bridge/pieces';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { PADDLE_HEIGHT, PADDLE_WIDTH, PADDLE_X } from '../../../../rules/measures.ts';
import { drawScore } from './court.ts';
import { FLOOR_LIFT, HEIGHT, ON_FLOOR, WIDTH, world } from './world.ts';

const SIZE = { width: world(PADDLE_WIDTH), height: world(PADDLE_HEIGHT), depth: -2 * FLOOR_LIFT };
const RECOIL = 0.22;
const HIT_FADE_MS = 220;
const POINT_FADE_MS = 800;
/** Where along it each seat's paddle wears its mark. They differ in number too, to be told from afar. */
const INLAYS = [[0], [-1.1, -0.37, 0.37, 1.1], [-0.6, 0.6], [-0.9, 0, 0.9]];

/** A seat's paddle and score, with the light that they cast. */
export class Paddle {
  readonly color: string;
  /** Each is 1 when it happens, and fades to 0. */
  private struck = 0;
  private scored = 0;

  constructor(
    private readonly stage: Stage,
    private readonly seat: number,
    readonly side: number,
  ) {
    this.color = at(stage.palette.seats, seat);
  }

  strike(): void {
    if (!this.stage.reducedMotion) this.struck = 1;
  }

  score(): void {
    if (!this.stage.reducedMotion) this.scored = 1;
  }

  draw(y: number, points: number, deltaMs: number): void {
    this.struck = Math.max(0, this.struck - deltaMs / HIT_FADE_MS);
    this.scored = Math.max(0, this.scored - deltaMs / POINT_FADE_MS);
    const { stage, seat, side, color, struck, scored } = this;
    const x = side * (world(PADDLE_X) + RECOIL * struck * struck);
    stage.draw('box', { x, y, ...SIZE, color, heat: 0.7 * struck });
    const inlay = { x, lift: SIZE.depth / 2 + 0.02, size: 0.32, color, brightness: 0.1 };
    for (const along of at(INLAYS, seat)) stage.draw(markOf(seat), { ...inlay, y: y + along });
    stage.locate(seat, { x, y, side: side < 0 ? 'right' : 'left' });
    drawScore(stage, side, color, points, scored);

    const floor = { color, lift: ON_FLOOR };
    stage.draw('glow', { ...floor, x, y, width: 5, height: 8, brightness: 0.7 + struck });
    if (scored === 0) return;
    // The goal that the ball went into lights up in the scorer's colour.
    const goal = { x: (-side * WIDTH) / 2, y: 0, width: 9, height: HEIGHT * 1.3 };
    stage.draw('glow', { ...floor, ...goal, brightness: scored * scored });
  }
}
