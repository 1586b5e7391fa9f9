import { markOf } from '#shared/bridge/pieces';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { Glide, type Point, type Pose } from '../glide.ts';
import type { Stride } from '../stride.ts';

/**
 * The body is a string of overlapping balls, over a row of glows. With no GPU these are most of a
 * frame's cost, so low quality has fewer of each.
 */
const BODY = {
  fine: { beadsPerCell: 4, cellsPerGlow: 1, glow: 0.35 },
  coarse: { beadsPerCell: 3, cellsPerGlow: 2, glow: 0.55 },
  far: { beadsPerCell: 2, cellsPerGlow: 3, glow: 0.6 },
};
const BODY_WIDTH = 0.96;
const HEAD_WIDTH = 1.24;
const TAIL_WIDTH = 0.55;
/** In cells. */
const TAPER_LENGTH = 2;
const SPINE_LIFT = 0.45;
/** A shimmer runs down the body: radians a second, and radians a cell. */
const SHIMMER = { rate: 7, perCell: 1.1 };
/** How long the tail's light stays on the floor, and the cells between its spots. */
const WAKE = { lifeMs: 700, step: 0.5 };

function beside({ x, y, angle }: Pose, ahead: number, left: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - left * sin, y: y + ahead * sin + left * cos };
}

/** One seat's snake. It wears on its back the shape that it has on the scoreboard. What it returns draws it, and gives its head. */
export function snakeDrawer(
  stage: Stage,
  seat: number,
): (stride: Stride, jumped: boolean | undefined, isFar: boolean) => Point | undefined {
  const { palette } = stage;
  const color = at(palette.seats, seat);
  const glide = new Glide();
  let wake: (Point & { since: number })[] = [];

  function drawHead(head: Pose): void {
    stage.draw('ball', { ...head, lift: SPINE_LIFT, size: HEAD_WIDTH, color });
    stage.draw('glow', { ...beside(head, 0.6, 0), lift: 0.03, size: 6.5, color, brightness: 0.5 });
    for (const side of [-1, 1]) {
      const eye = { ...beside(head, 0.14, side * 0.29), lift: SPINE_LIFT + 0.48 };
      const pupil = { ...beside(head, 0.22, side * 0.29), lift: SPINE_LIFT + 0.76 };
      stage.draw('ball', { ...eye, size: 0.52, color: palette.text });
      stage.draw('circle', { ...pupil, size: 0.27, color: palette.background });
    }
    // Toward the middle of the board, where no starting body lies.
    stage.locate(seat, { ...head, side: head.y > 0 ? 'below' : 'above' });
  }

  function drawBody(isFar: boolean): void {
    const { beadsPerCell, cellsPerGlow, glow } = isFar
      ? BODY.far
      : stage.quality === 'low'
        ? BODY.coarse
        : BODY.fine;
    for (let bead = 1; bead / beadsPerCell <= glide.length + 0.01; bead++) {
      const behind = bead / beadsPerCell;
      const pose = glide.poseAt(behind);
      const girth = Math.min(1, (glide.length - behind) / TAPER_LENGTH);
      const size = TAIL_WIDTH + (BODY_WIDTH - TAIL_WIDTH) * girth;
      const shimmer = Math.sin(stage.seconds * SHIMMER.rate - behind * SHIMMER.perCell);
      const brightness = stage.highContrast ? 1 : 0.92 + 0.1 * shimmer;
      stage.draw('ball', { ...pose, lift: SPINE_LIFT, size, color, brightness });
      if (bead % beadsPerCell !== 0) continue;
      const back = { ...pose, lift: SPINE_LIFT + size / 2 + 0.02, size: 0.48 * size };
      stage.draw(markOf(seat), { ...back, color, brightness: 0.12 });
      if (behind % cellsPerGlow !== 0) continue;
      stage.draw('glow', { ...pose, lift: 0.03, size: 3.2 * size, color, brightness: glow });
    }
  }

  function drawWake(tail: Point | undefined): void {
    const nowMs = stage.seconds * 1000;
    const last = wake.at(-1);
    if (tail && (!last || Math.hypot(tail.x - last.x, tail.y - last.y) >= WAKE.step)) {
      wake.push({ x: tail.x, y: tail.y, since: nowMs });
    }
    wake = wake.filter(({ since }) => nowMs - since < WAKE.lifeMs);
    for (const { x, y, since } of wake) {
      const left = 1 - (nowMs - since) / WAKE.lifeMs;
      stage.draw('glow', { x, y, lift: 0.03, size: 1.2 + left, color, brightness: 0.3 * left });
    }
  }

  return ({ cells, progress, lean, size }, jumped, isFar) => {
    if (jumped) glide.forget();
    glide.follow(cells, progress, lean, size);
    const alive = cells.length > 0;
    if (alive) {
      drawHead(glide.poseAt(0));
      drawBody(isFar);
    }
    if (jumped === true || isFar || stage.reducedMotion) wake = [];
    else drawWake(alive ? glide.poseAt(glide.length) : undefined);
    return alive ? glide.poseAt(0) : undefined;
  };
}
