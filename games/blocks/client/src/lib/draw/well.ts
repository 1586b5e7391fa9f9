import { markOf } from '#shared/bridge/pieces';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { LOCK_TICKS } from '../../../../rules/measures.ts';
import { cellsOf, shapeOf, type Cell } from '../../../../rules/pieces.ts';
import { EMPTY, GARBAGE, HEIGHT, landingOf, WIDTH } from '../../../../rules/stack.ts';
import type { Well } from '../../../../rules/view.ts';
import { HEADROOM, pointIn, SIDE, type WellPlacement } from '../layout.ts';
import { colorOf, drawBlock } from './block.ts';

// Lengths are in cells.
const BACK = -0.72;
const WALL = 0.16;
const METER = { x: -0.5, width: 0.4 };
const PREVIEW = { top: HEIGHT - 2.2, apart: 2.5, scale: 0.68 };
const GHOST_LINE = 0.09;
/** A stack this high makes the rim glow red. */
const DANGER_ROWS = 15;

/** Draws what never moves: the back, the walls and the seat's mark. */
export function drawShaft(stage: Stage, placement: WellPlacement, seat: number): void {
  const { scale } = placement;
  const color = at(stage.palette.seats, seat);
  const back = {
    ...pointIn(placement, WIDTH / 2, HEIGHT / 2),
    lift: BACK * scale,
    width: WIDTH * scale,
    height: HEIGHT * scale,
  };
  // A floor is ruled in whole units, which only a well at full size lines up with.
  if (scale === 1) stage.draw('floor', { ...back, color, brightness: 0.55 });
  else stage.draw('square', { ...back, color, brightness: stage.highContrast ? 0 : 0.08 });

  const wall = { lift: back.lift / 2, depth: -back.lift, color, brightness: 0.8 };
  for (const x of [-WALL / 2, WIDTH + WALL / 2]) {
    const place = pointIn(placement, x, HEIGHT / 2);
    stage.draw('box', { ...wall, ...place, width: WALL * scale, height: back.height });
    stage.draw('beam', {
      ...place,
      color,
      angle: Math.PI / 2,
      width: back.height,
      height: 1.4 * scale,
      brightness: 0.25,
    });
  }
  const bottom = pointIn(placement, WIDTH / 2, -WALL / 2);
  stage.draw('box', {
    ...wall,
    ...bottom,
    width: (WIDTH + 2 * WALL) * scale,
    height: WALL * scale,
  });
  stage.draw(markOf(seat), { x: placement.x + 0.25, y: placement.y - 0.85, size: 0.5, color });
}

function centreOf(placement: WellPlacement, { x, y }: Cell): Cell {
  return pointIn(placement, x + 0.5, y + 0.5);
}

function drawStack(stage: Stage, placement: WellPlacement, { rows, out }: Well): void {
  const shade = { brightness: out ? 0.4 : 0.82 };
  for (const [y, row] of rows.slice(0, HEIGHT + HEADROOM).entries()) {
    for (let x = 0; x < WIDTH; x++) {
      const kind = row.charAt(x);
      if (kind === EMPTY) continue;
      drawBlock(stage, out ? GARBAGE : kind, centreOf(placement, { x, y }), placement.scale, shade);
    }
  }
}

/** The outline of where the piece would land. */
function drawGhost(stage: Stage, placement: WellPlacement, well: Well): void {
  const cells = cellsOf(landingOf(well.rows, well));
  const color = colorOf(well.kind);
  const reach = (1 - GHOST_LINE) / 2;
  for (const { x, y } of cells) {
    const fill = { ...centreOf(placement, { x, y }), lift: -0.2, size: placement.scale, color };
    stage.draw('square', { ...fill, brightness: 0.2 });
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      if (cells.some((other) => other.x === x + dx && other.y === y + dy)) continue;
      const edge = centreOf(placement, { x: x + dx * reach, y: y + dy * reach });
      const [width, height] = dx === 0 ? [1, GHOST_LINE] : [GHOST_LINE, 1];
      stage.draw('square', {
        ...edge,
        lift: -0.1,
        width: width * placement.scale,
        height: height * placement.scale,
        color,
      });
    }
  }
}

/** It whitens as it is about to lock. */
function drawFalling(stage: Stage, placement: WellPlacement, well: Well): void {
  const shade = { brightness: 1.1, heat: (0.6 * well.rest) / LOCK_TICKS };
  for (const cell of cellsOf(well)) {
    const place = centreOf(placement, cell);
    drawBlock(stage, well.kind, place, placement.scale, shade);
    stage.draw('glow', {
      ...place,
      lift: -0.05,
      size: 3 * placement.scale,
      color: colorOf(well.kind),
      brightness: 0.3,
    });
  }
}

/** A segment a line. Those that may rise now are wide and red, and those still waiting are thin. */
function drawMeter(stage: Stage, placement: WellPlacement, { incoming }: Well): void {
  const { danger, secondary } = stage.palette;
  const { scale } = placement;
  const ripeness = incoming.flatMap(({ lines, wait }) =>
    Array.from({ length: lines }, () => wait === 0),
  );
  for (const [y, ripe] of ripeness.slice(0, HEIGHT).entries()) {
    const segment = { ...pointIn(placement, METER.x, y + 0.5), color: ripe ? danger : secondary };
    stage.draw('square', {
      ...segment,
      width: METER.width * scale * (ripe ? 1 : 0.5),
      height: 0.86 * scale,
    });
    if (ripe) stage.draw('glow', { ...segment, size: 2.2 * scale, brightness: 0.5 });
  }
}

function drawPreview(stage: Stage, kind: string, centre: Cell, brightness: number): void {
  const cells = shapeOf(kind);
  const middle = (axis: keyof Cell): number => {
    const places = cells.map((cell) => cell[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  const { scale } = PREVIEW;
  for (const { x, y } of cells) {
    const place = {
      x: centre.x + (x - middle('x')) * scale,
      y: centre.y + (y - middle('y')) * scale,
    };
    drawBlock(stage, kind, place, scale, { brightness });
  }
}

export function drawWell(stage: Stage, placement: WellPlacement, well: Well): void {
  drawStack(stage, placement, well);
  if (well.out) return;
  drawFalling(stage, placement, well);
  drawMeter(stage, placement, well);
  if (well.rows.length >= DANGER_ROWS) {
    const rim = {
      ...pointIn(placement, WIDTH / 2, HEIGHT),
      width: WIDTH * placement.scale,
      color: stage.palette.danger,
    };
    stage.draw('square', { ...rim, lift: 0.05, height: 0.1 * placement.scale });
    stage.draw('beam', {
      ...rim,
      height: 5 * placement.scale,
      brightness: 0.55 + 0.2 * Math.sin(5 * stage.seconds),
    });
  }
  if (!placement.full) return;
  drawGhost(stage, placement, well);
  drawPreview(
    stage,
    well.held,
    pointIn(placement, -SIDE / 2 - METER.width, PREVIEW.top),
    well.canHold ? 1 : 0.4,
  );
  for (const [index, kind] of well.next.split('').entries()) {
    const place = pointIn(placement, WIDTH + SIDE / 2, PREVIEW.top - index * PREVIEW.apart);
    drawPreview(stage, kind, place, index === 0 ? 1 : 0.75);
  }
}
