import type { Stage } from '#shared/bridge/stage';
import { GRID_SIZE } from '../../../../rules/grid.ts';
import { pillarsOf } from '../../../../rules/layout.ts';
import type { Variant } from '../../../../rules/settings.ts';
import { centreOf, type Pose } from '../glide.ts';

const HALF_GRID = GRID_SIZE / 2;
/** Low, so that the near wall hides none of the first row. */
const WALL = { width: GRID_SIZE + 0.8, height: 0.4, depth: 1.5, lift: -0.5, brightness: 0.8 };
const PILLAR = { size: 0.94, depth: 1.1, lift: 0.55 };

type StageParts = Pick<Stage, 'draw' | 'palette' | 'highContrast'>;

/** A place on each side of the board, `outward` from its edge. */
function around(outward: number, along = 0): Pose[] {
  const reach = HALF_GRID + outward;
  return [0, 1, 2, 3].map((side) => {
    const angle = (side * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: along * cos - reach * sin, y: along * sin + reach * cos, angle };
  });
}

/** Draws all that never moves. */
export function drawBoard(stage: StageParts, variant: Variant): void {
  const { accent, text } = stage.palette;
  const color = stage.highContrast ? text : accent;
  stage.draw('floor', { x: 0, y: 0, size: GRID_SIZE, color });

  if (variant === 'wrap') {
    // A dashed line reads as something to cross.
    for (let along = 0.5 - HALF_GRID; along < HALF_GRID; along++) {
      for (const pose of around(0.08, along)) {
        stage.draw('square', { ...pose, width: 0.5, height: 0.16, color });
      }
    }
    return;
  }
  for (const pose of around(WALL.height / 2)) {
    stage.draw('box', { ...pose, ...WALL, color });
    stage.draw('beam', {
      ...pose,
      width: GRID_SIZE + 3,
      height: 3,
      lift: 0.3,
      color,
      brightness: 0.28,
    });
  }
  for (const point of pillarsOf(variant).map(centreOf)) {
    stage.draw('box', { ...point, ...PILLAR, color, brightness: 0.75 });
    stage.draw('glow', { ...point, size: 3.4, lift: 0.03, color, brightness: 0.4 });
  }
}
